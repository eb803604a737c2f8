import type { EntityManager } from 'typeorm';
import type { Outcome } from '#libs/holdem-evaluation';
import type { SeatFailure } from '../../hosted-seats/index.js';
import { EvaluationBlock } from './block.entity.js';
import { Evaluation } from './evaluation.entity.js';

type Ending =
  { status: 'cancelled' } | { status: 'failed'; failure: SeatFailure } | ({ status: 'finished' } & Outcome);

/** Does nothing to one that has already ended. Signal its topic after the commit. */
export async function endEvaluation(transaction: EntityManager, id: string, ending: Ending): Promise<void> {
  const change = { ...ending, endedAt: new Date(), lineUp: null, paused: null };
  await transaction.update(Evaluation, { id, status: 'running' }, change);
  await transaction.delete(EvaluationBlock, { evaluationId: id });
}
