import { Injectable } from '@nestjs/common';
import type { BlockResult, BlockSummary } from '#libs/blocks';
import { outcomeOf } from '#libs/evaluation';
import { gameNamed } from '#libs/games';
import { type Conclusion, type RunKind, RunKinds } from '../runs/run-kinds.js';
import { EVALUATION, type Evaluation } from './evaluation.js';

@Injectable()
export class ConcludeEvaluation implements RunKind {
  constructor(kinds: RunKinds) {
    kinds.add(EVALUATION, this);
  }

  async conclude({ plan }: Evaluation, results: () => AsyncIterable<BlockResult>): Promise<Conclusion> {
    const summaries: BlockSummary[] = [];
    for await (const { summary } of results()) summaries.push(summary);
    return outcomeOf(gameNamed(plan.game), plan, summaries);
  }
}
