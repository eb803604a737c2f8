import type { BlockSummary, PlayedBlock, TranscriptLine } from '#libs/blocks';

/** Where a run on this machine keeps its played blocks and its model calls. `block` is a block's id. */
export interface RunStore {
  /** What all the calls in it have cost, as far as that is known. */
  readonly spentUsd: number;
  has(block: string): boolean;
  summaryOf(block: string): BlockSummary;
  addBlock(block: string, played: PlayedBlock): void;
  findCall(block: string, key: string): TranscriptLine | undefined;
  addCall(line: TranscriptLine): void | Promise<void>;
}

/** For a run with no folder. It keeps a block's calls only until the block is played. */
export class MemoryStore implements RunStore {
  spentUsd = 0;
  private readonly summaries = new Map<string, BlockSummary>();
  private readonly calls = new Map<string, Map<string, TranscriptLine>>();

  has(block: string): boolean {
    return this.summaries.has(block);
  }

  summaryOf(block: string): BlockSummary {
    return this.summaries.get(block)!;
  }

  addBlock(block: string, { summary }: PlayedBlock): void {
    this.summaries.set(block, summary);
    this.calls.delete(block);
  }

  findCall(block: string, key: string): TranscriptLine | undefined {
    return this.calls.get(block)?.get(key);
  }

  addCall(line: TranscriptLine): void {
    this.spentUsd += line.costUsd ?? 0;
    if (line.key === null) return;
    if (!this.calls.has(line.block)) this.calls.set(line.block, new Map());
    this.calls.get(line.block)!.set(line.key, { ...line, messages: [] });
  }
}
