import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BlockRecords,
  type BlockSummary,
  type EpisodesLine,
  episodesLine,
  type PlayedBlock,
  type TranscriptLine,
  unpackRecords,
} from '#libs/blocks';
import { LinesFile, type Span } from './lines-file.js';
import type { RunStore } from './run-store.js';

/** Stores a run in `episodes.jsonl` and `transcripts.jsonl`. Only each line's position is kept in memory. */
export class FolderStore implements RunStore {
  spentUsd = 0;
  private readonly blocks = new Map<string, Span>();
  /** By block and then by key. */
  private readonly calls = new Map<string, Map<string, Span>>();
  private episodes!: LinesFile<EpisodesLine>;
  private transcript!: LinesFile<TranscriptLine>;

  static async open(folder: string, mode: 'append' | 'read'): Promise<FolderStore> {
    const store = new FolderStore();
    store.episodes = await LinesFile.open(join(folder, 'episodes.jsonl'), mode, (line: EpisodesLine, span) =>
      store.blocks.set(line.block, span),
    );
    store.transcript = await LinesFile.open(
      join(folder, 'transcripts.jsonl'),
      mode,
      (line: TranscriptLine, span) => store.noteCall(line, span),
    );
    return store;
  }

  /** Tells which blocks a folder holds, and changes nothing in it. */
  static async playedIn(folder: string): Promise<(block: string) => boolean> {
    const path = join(folder, 'episodes.jsonl');
    const played = new Set<string>();
    if (existsSync(path))
      (await LinesFile.open(path, 'read', ({ block }: EpisodesLine) => played.add(block))).close();
    return (block) => played.has(block);
  }

  has(block: string): boolean {
    return this.blocks.has(block);
  }

  summaryOf(block: string): BlockSummary {
    return this.episodes.read(this.blocks.get(block)!).summary;
  }

  recordsOf(block: string): BlockRecords {
    return unpackRecords(Buffer.from(this.episodes.read(this.blocks.get(block)!).records, 'base64'));
  }

  /** The line is not flushed, because a lost block can be played again from the transcript at no cost. */
  addBlock(block: string, played: PlayedBlock): void {
    this.blocks.set(block, this.episodes.append(episodesLine(block, played)));
  }

  findCall(block: string, key: string): TranscriptLine | undefined {
    const span = this.calls.get(block)?.get(key);
    return span && this.transcript.read(span);
  }

  /** Gives the model calls that were part of play, in order. */
  callsOf(block: string, observation?: number): TranscriptLine[] {
    const prefix = observation === undefined ? '' : `${observation}/`;
    return Array.from(this.calls.get(block) ?? []).flatMap(([key, span]) =>
      key.startsWith(prefix) ? [this.transcript.read(span)] : [],
    );
  }

  addCall(line: TranscriptLine): Promise<void> {
    this.noteCall(line, this.transcript.append(line));
    return this.transcript.flush();
  }

  close(): void {
    this.episodes.close();
    this.transcript.close();
  }

  private noteCall({ block, key, costUsd }: TranscriptLine, span: Span): void {
    this.spentUsd += costUsd ?? 0;
    if (typeof key !== 'string') return;
    if (!this.calls.has(block)) this.calls.set(block, new Map());
    if (!this.calls.get(block)!.has(key)) this.calls.get(block)!.set(key, span);
  }
}
