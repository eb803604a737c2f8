import { type DataSource, type EntityManager, IsNull } from 'typeorm';
import { observationsIn, type PlayedBlock } from '#libs/blocks';
import { addModelUse, type ModelUse } from '#libs/game';
import type { Pause } from '#libs/players';
import { RunBlock } from './block.entity.js';
import { Run } from './run.entity.js';

/** The run has ended, or another worker has taken the block. */
export class ClaimLost extends Error {}

/** One worker's hold on a block. Every write locks the run first, and throws `ClaimLost` once the hold is gone. */
export class BlockClaim {
  private constructor(
    private readonly dataSource: DataSource,
    readonly row: RunBlock,
  ) {}

  static async take(dataSource: DataSource, row: RunBlock): Promise<BlockClaim> {
    const { id, revision } = row;
    const { affected } = await dataSource.manager.update(
      RunBlock,
      { id, revision },
      { revision: revision + 1 },
    );
    if (affected === 0) throw new ClaimLost();
    return new BlockClaim(dataSource, { ...row, revision: revision + 1 });
  }

  progress(observations: number): Promise<void> {
    return this.write((transaction, run) => this.count(transaction, run, observations));
  }

  /** A call is stored even after the hold is gone, since it has been paid for. */
  async addCall(use: ModelUse, store: (transaction: EntityManager) => Promise<void>): Promise<void> {
    const isRunning = await this.dataSource.transaction(async (transaction) => {
      const run = await this.lockRun(transaction);
      if (!run) return false;
      await store(transaction);
      await transaction.update(Run, { id: run.id }, { modelUse: addModelUse(run.modelUse, use) });
      return run.status === 'running';
    });
    if (!isRunning) throw new ClaimLost();
  }

  tellOfPause(paused: Pause): Promise<void> {
    return this.write(async (transaction, { id }) => {
      await transaction.update(Run, { id }, { paused });
    });
  }

  /** Returns the time at which the block is next due. */
  putOff(paused: Pause, failures: number): Promise<Date> {
    return this.write(async (transaction, { id }) => {
      // The due time is part of a queued job's id, so the next due time must differ.
      const dueAt = new Date(Math.max(Date.parse(paused.until), this.row.dueAt!.getTime() + 1));
      await transaction.update(RunBlock, { id: this.row.id }, { dueAt, failures });
      await transaction.update(Run, { id }, { paused });
      return dueAt;
    });
  }

  /** Returns the next block of the same line, which is now due, and whether the run has no blocks left to play. */
  complete({ summary, records }: PlayedBlock): Promise<{ next: RunBlock | null; wasLast: boolean }> {
    const { id, runId, line, block } = this.row;
    return this.write(async (transaction, run) => {
      await this.count(transaction, run, observationsIn(block));
      await transaction.update(
        RunBlock,
        { id },
        { summary: summary as object, records: Buffer.from(records), failures: 0 },
      );
      const unplayed = { runId, summary: IsNull() };
      const next = await transaction.findOne(RunBlock, {
        where: { ...unplayed, line },
        order: { number: 'ASC' },
      });
      const wasLast = !next && !(await transaction.existsBy(RunBlock, unplayed));
      if (!wasLast) await transaction.update(RunBlock, { id }, { dueAt: null });
      if (next) await transaction.update(RunBlock, { id: next.id }, { dueAt: (next.dueAt = new Date()) });
      return { next, wasLast };
    });
  }

  write<Result>(change: (transaction: EntityManager, run: Run) => Promise<Result>): Promise<Result> {
    const { id, revision } = this.row;
    return this.dataSource.transaction(async (transaction) => {
      const run = await this.lockRun(transaction);
      if (run?.status !== 'running' || !(await transaction.existsBy(RunBlock, { id, revision })))
        throw new ClaimLost();
      return change(transaction, run);
    });
  }

  private lockRun(transaction: EntityManager): Promise<Run | null> {
    return transaction.findOne<Run>(Run, {
      select: { id: true, status: true, played: true, paused: true, modelUse: true },
      where: { id: this.row.runId },
      lock: { mode: 'for_no_key_update' },
    });
  }

  /** A restarted block adds no progress until it passes the point that it had reached. A trial is not counted. */
  private async count(transaction: EntityManager, run: Run, observations: number): Promise<void> {
    const { row } = this;
    const added = row.block.ranked === 0 ? 0 : Math.max(0, observations - row.played);
    // One block's progress does not end another's pause.
    const paused = run.paused && Date.parse(run.paused.until) > Date.now() ? run.paused : null;
    if (added === 0 && paused === run.paused) return;
    await transaction.update(RunBlock, { id: row.id }, { played: (row.played += added) });
    await transaction.update(Run, { id: run.id }, { played: run.played + added, paused });
  }
}
