import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { addModelUse, modelUseIn, outcomeOf } from '#libs/holdem-evaluation';
import { type DueRow, Jobs } from '../../../platform/jobs/jobs.js';
import { Signals } from '../../../platform/signals/signals.js';
import { BLOCKS_AT_ONCE, EVALUATION_JOBS } from '../lanes.js';
import { EvaluationBlock } from '../storage/block.entity.js';
import { endEvaluation } from '../storage/end-evaluation.js';
import { Evaluation, evaluationTopic } from '../storage/evaluation.entity.js';
import type { Slice } from './slice.js';

/** After this many of the arena's own failures on one block, in a row, the evaluation has failed. */
const MOST_FAILURES = 4;

const ARENA_ERROR = { reason: 'arena-error', message: 'The arena could not play it. Its log says why.' };

@Injectable()
export class RecordSlice {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  /** `block` is the row that the slice started from. If that has moved on or been cancelled, the slice is dropped. */
  async record(block: EvaluationBlock, slice: Slice): Promise<void> {
    const { due, hasEnded } = await this.dataSource.transaction(async (transaction) => {
      const evaluation = await transaction.findOne(Evaluation, {
        where: { id: block.evaluationId, status: 'running' },
        lock: { mode: 'pessimistic_write' },
      });
      // A queued job is known by its due time, so the next one must differ.
      const soonest = Math.max(Date.now(), block.dueAt!.getTime() + 1);
      const dueAt = new Date(Math.max(soonest, slice.paused ? Date.parse(slice.paused.until) : 0));
      if (!evaluation || !(await this.store(transaction, block, slice, dueAt))) return {};
      const hasEnded = await this.addProgress(transaction, evaluation, block, slice);
      if (slice.failure) {
        await endEvaluation(transaction, evaluation.id, { status: 'failed', failure: slice.failure });
        return { hasEnded: true };
      }
      return {
        hasEnded,
        due: slice.isDone ? await this.startNext(transaction, block) : { id: block.id, dueAt },
      };
    });
    if (due) this.jobs.wake(EVALUATION_JOBS[block.lane], due.id, due.dueAt);
    if (hasEnded) this.signals.send(evaluationTopic(block.evaluationId));
  }

  /** Returns whether the evaluation was given up. */
  async recordFailure({ id, evaluationId, revision, failures }: EvaluationBlock): Promise<boolean> {
    const { affected } = await this.dataSource.manager.update(
      EvaluationBlock,
      { id, revision },
      { failures: failures + 1 },
    );
    if (affected === 0 || failures + 1 < MOST_FAILURES) return false;
    await this.dataSource.transaction((transaction) =>
      endEvaluation(transaction, evaluationId, { status: 'failed', failure: ARENA_ERROR }),
    );
    this.signals.send(evaluationTopic(evaluationId));
    return true;
  }

  private async store(
    transaction: EntityManager,
    { id, revision }: EvaluationBlock,
    { saved, isDone }: Slice,
    dueAt: Date,
  ) {
    const state: object = isDone ? { saved: null, tally: saved.tally, dueAt: null } : { saved, dueAt };
    const change = { ...state, revision: revision + 1, failures: 0 };
    return (await transaction.update(EvaluationBlock, { id, revision }, change)).affected === 1;
  }

  private async addProgress(
    transaction: EntityManager,
    evaluation: Evaluation,
    block: EvaluationBlock,
    slice: Slice,
  ) {
    const { id, plan } = evaluation;
    const [before, after] = [block.saved?.tally, slice.saved.tally];
    const dealsPlayed = evaluation.dealsPlayed + after.deals - (before?.deals ?? 0);
    const modelUse = addModelUse(evaluation.modelUse, addModelUse(modelUseIn(after), modelUseIn(before), -1));
    // One block's progress does not end another's pause.
    const stillPaused = evaluation.paused && Date.parse(evaluation.paused.until) > Date.now();
    const paused = slice.paused ?? (stillPaused ? evaluation.paused : null);
    await transaction.update(Evaluation, { id }, { dealsPlayed, modelUse, paused });
    if (dealsPlayed < plan.deals) return false;

    const blocks = await transaction.find(EvaluationBlock, {
      where: { evaluationId: id },
      order: { number: 'ASC' },
    });
    const outcome = outcomeOf(
      plan,
      blocks.map(({ tally }) => tally!),
    );
    await endEvaluation(transaction, id, { status: 'finished', ...outcome });
    return true;
  }

  private async startNext(
    transaction: EntityManager,
    { evaluationId, number }: EvaluationBlock,
  ): Promise<DueRow | null> {
    const next = await transaction.findOneBy(EvaluationBlock, {
      evaluationId,
      number: number + BLOCKS_AT_ONCE,
    });
    if (!next) return null;
    const dueAt = new Date();
    await transaction.update(EvaluationBlock, { id: next.id }, { dueAt });
    return { id: next.id, dueAt };
  }
}
