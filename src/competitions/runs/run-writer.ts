import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, Not } from 'typeorm';
import { inLines, observationsIn } from '#libs/blocks';
import { NO_MODEL_USE } from '#libs/game';
import type { Failure } from '#libs/players';
import { Jobs } from '../../platform/jobs/jobs.js';
import { Signals } from '../../platform/signals/signals.js';
import { RunBlock } from './block.entity.js';
import { BLOCK_JOBS, laneOf } from './lanes.js';
import type { NamedBlock } from './run-kinds.js';
import { type LineUp, Run, runTopic } from './run.entity.js';

/** Within PostgreSQL's limit on the values of one statement. */
const BLOCKS_PER_INSERT = 1000;

export interface NewRun extends Pick<Run, 'kind' | 'agentId' | 'plan'> {
  readonly lineUp: LineUp;
  readonly blocks: readonly NamedBlock[];
  /** The number of observations in the whole run, if more blocks will follow these. */
  readonly size?: number;
}

export type Ending =
  | { readonly status: 'cancelled' }
  | { readonly status: 'failed'; readonly failure: Failure }
  | { readonly status: 'finished'; readonly result: object; readonly report: object };

/** To be called after the commit. */
export type Announce = () => void;

/** Starts and ends runs of every kind. */
@Injectable()
export class RunWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  async start(
    transaction: EntityManager,
    { blocks, size, ...run }: NewRun,
  ): Promise<{ id: string; announce: Announce }> {
    const id = randomUUID();
    await transaction.insert(Run, {
      ...{ ...run, id, status: 'running', played: 0, modelUse: NO_MODEL_USE, createdAt: new Date() },
      size: size ?? blocks.reduce((sum, { block }) => sum + observationsIn(block), 0),
    });
    return { id, announce: await this.addBlocks(transaction, id, run.lineUp, blocks) };
  }

  async addBlocks(
    transaction: EntityManager,
    runId: string,
    { specs }: LineUp,
    blocks: readonly NamedBlock[],
  ): Promise<Announce> {
    const lines = inLines(
      blocks.map(({ block }) => block),
      specs,
    );
    const started = new Set<string>();
    const now = new Date();
    const rows = blocks.map(({ name, block }, number) => {
      const line = lines[number]!;
      const dueAt = started.has(line) ? null : now;
      started.add(line);
      const lane = laneOf(block.players.map((player) => specs[player]!));
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- TypeORM's types refuse `unknown` settings
      return { id: randomUUID(), runId, number, name, line, lane, block: block as object, dueAt };
    });
    for (let start = 0; start < rows.length; start += BLOCKS_PER_INSERT) {
      await transaction.insert(RunBlock, rows.slice(start, start + BLOCKS_PER_INSERT));
    }
    return () => rows.forEach(({ lane, id, dueAt }) => this.jobs.wake(BLOCK_JOBS[lane], id, dueAt));
  }

  /** Does nothing to a run that has already ended. */
  async end(id: string, ending: Ending): Promise<void> {
    const announce = await this.dataSource.transaction((transaction) => this.endIn(transaction, id, ending));
    announce();
  }

  async endIn(transaction: EntityManager, id: string, ending: Ending): Promise<Announce> {
    const change = { ...ending, endedAt: new Date(), lineUp: null, paused: null };
    const { affected } = await transaction.update(Run, { id, status: 'running' }, change);
    if (affected === 0) return () => undefined;
    // Only a finished run keeps its blocks. Otherwise a user could stop while ahead, and get figures for which the
    // interval does not hold.
    if (ending.status === 'finished')
      await transaction.update(RunBlock, { runId: id, dueAt: Not(IsNull()) }, { dueAt: null });
    else await transaction.delete(RunBlock, { runId: id });
    return () => this.signals.send(runTopic(id));
  }
}
