import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { BlockResult } from '#libs/blocks';
import { longerTrial, type TrialFailure, trialFailureIn } from '#libs/contest';
import type { CodeSpec } from '#libs/players';
import type { Owner } from '#libs/threads';
import { Signals } from '../../../platform/signals/signals.js';
import { type Conclusion, type RunKind, RunKinds } from '../../runs/run-kinds.js';
import type { Announce } from '../../runs/run-writer.js';
import { codeOf, CONTEST, type ContestRun, stageBlocks } from '../contest-run.js';
import { Submission, submissionTopic } from '../submission.entity.js';

/** Gives a trial its result. Practice and the final are scored by `AdvanceContest`, which knows who still counts. */
@Injectable()
export class ConcludeStage implements RunKind {
  constructor(
    kinds: RunKinds,
    private readonly dataSource: DataSource,
    private readonly signals: Signals,
  ) {
    kinds.add(CONTEST, this);
  }

  /**
   * Someone is waiting for a trial, so it goes before practice, and entrants take turns. A contest's practice takes
   * turns as one caller, and its final as another.
   */
  ownerOf({ plan: { contestId, stage, entrantId } }: ContestRun): Owner {
    return stage === 'trial'
      ? { caller: `entrant:${entrantId!}`, isRated: true, isBrief: true }
      : { caller: `contest:${contestId} ${stage}` };
  }

  codeOf({ plan }: ContestRun, player: number): Promise<CodeSpec> {
    return codeOf(this.dataSource.manager, plan.ids[player]!);
  }

  async conclude(
    { plan, lineUp }: ContestRun,
    results: () => AsyncIterable<BlockResult>,
  ): Promise<Conclusion> {
    if (plan.stage !== 'trial') return { result: {}, report: {} };
    const played = [];
    for await (const result of results()) played.push(result);
    const failure = trialFailureIn(played);
    const longer = failure ? undefined : longerTrial(plan, played, plan.finalSize ?? null);
    if (longer) return { plan: longer, blocks: stageBlocks(longer, lineUp!.specs) };
    return {
      result: {},
      report: {},
      along: (transaction) => this.endTrial(transaction, plan.ids[0]!, failure),
    };
  }

  async endTrial(
    transaction: EntityManager,
    id: string,
    failure: TrialFailure | undefined,
  ): Promise<Announce> {
    await transaction.update(
      Submission,
      { id },
      { status: failure ? 'failed' : 'passed', failure: failure ?? null },
    );
    return () => this.signals.send(submissionTopic(id));
  }
}
