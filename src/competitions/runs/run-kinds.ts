import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Block, BlockResult } from '#libs/blocks';
import type { PlayerSpec } from '#libs/players';
import type { Owner } from '#libs/threads';
import type { Run } from './run.entity.js';

export interface NamedBlock {
  readonly name: string;
  readonly block: Block;
}

export type Conclusion =
  | {
      readonly result: object;
      readonly report: object;
      /** Committed with the run's end. It may return what to do after the commit. */
      readonly along?: (transaction: EntityManager) => Promise<(() => void) | undefined>;
    }
  /** The run goes on with these blocks in place of the ones that it had. */
  | { readonly plan: object; readonly blocks: readonly NamedBlock[] };

/** A way to score episodes, such as an evaluation. */
export interface RunKind {
  /** Called when every block is played, and perhaps more than once. To throw `PlayFailed` fails the run. */
  conclude(run: Run, results: () => AsyncIterable<BlockResult>): Promise<Conclusion>;
  /**
   * The caller whose turns at the threads a run uses if no agent ordered it. By default it counts as rated work, which
   * has its own.
   */
  ownerOf?(run: Run): Owner;
  /** For a kind whose line-ups leave the code out: the code of one of a run's players. */
  codeOf?(run: Run, player: number): Promise<PlayerSpec>;
}

@Injectable()
export class RunKinds {
  private readonly kinds = new Map<string, RunKind>();

  /** A kind's provider in the worker calls this from its constructor. */
  add(name: string, kind: RunKind): void {
    this.kinds.set(name, kind);
  }

  of({ kind }: Run): RunKind {
    return this.kinds.get(kind)!;
  }
}
