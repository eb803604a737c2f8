import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { ShownObservation } from '#libs/blocks';
import type { Stage } from '#libs/contest';
import { showConduct } from '#libs/game';
import { gameNamed } from '#libs/games';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { RunReader } from '../../runs/run-reader.js';
import { Run } from '../../runs/run.entity.js';
import { noSuchObservation, observationsOf } from '../../tournaments/finished-tournament.js';
import { codeZip } from '../code-zip.js';
import { codeOf, type ContestRun } from '../contest-run.js';
import type { Contest } from '../contest.entity.js';
import { Submission, submissionTopic } from '../submission.entity.js';
import type { StageObservationQuery, StageView, SubmissionView } from './entry.dto.js';
import { receiptOf } from './entry-views.js';

/** A submission as one reader asks for it. Without `entrantId` the reader is the organiser, who may read any. */
export interface Asked {
  readonly contest: Contest;
  readonly id: string;
  readonly entrantId?: string;
}

@Injectable()
export class ReadSubmission {
  constructor(
    private readonly dataSource: DataSource,
    private readonly reader: RunReader,
    private readonly signals: Signals,
  ) {}

  async view(asked: Asked, seconds = 0, onHangUp?: OnHangUp): Promise<SubmissionView> {
    const submission = await this.signals.waitFor({
      ...{ topic: submissionTopic(asked.id.toLowerCase()), seconds, onHangUp },
      read: () => this.find(asked),
      isReady: ({ status }) => status !== 'trying',
    });
    // The final's deals would give its seed away, and an extension can still open the contest again.
    const seesFinal = asked.entrantId === undefined || asked.contest.publishedAt !== null;
    const runIds = { ...runIdsOf(submission), final: seesFinal ? asked.contest.finalRunId : null };
    const stages: StageView[] = [];
    for (const [stage, runId] of Object.entries(runIds) as [Stage, string | null][]) {
      const run = await this.finishedRun(runId);
      const player = run?.plan.ids.indexOf(submission.id) ?? -1;
      if (player === -1) continue;
      for (const [game, conduct] of await this.reader.conductOf(run!.id, player)) {
        const { decisions, faults, firstFaults, logs } = showConduct(gameNamed(game), conduct);
        const { size } = run!.plan.games.find((part) => part.game === game)!;
        stages.push({ stage, game, size, decisions, faults, firstFaults, logs });
      }
    }
    return { ...receiptOf(submission), failure: submission.failure, stages };
  }

  async observation(asked: Asked, { stage, game, number }: StageObservationQuery): Promise<ShownObservation> {
    const run = await this.finishedRun(runIdsOf(await this.find(asked))[stage]);
    if (!run) throw noSuchObservation();
    return (await observationsOf(this.reader, run))({
      game,
      number,
      player: run.plan.players[0]!.name,
      opponent: null,
    });
  }

  async code(asked: Asked): Promise<StreamableFile> {
    const { id, number } = await this.find(asked);
    return codeZip('code.zip', [[`submission-${number}`, await codeOf(this.dataSource.manager, id)]]);
  }

  /** Someone else's is answered like one that does not exist. */
  private async find({ contest, id, entrantId }: Asked): Promise<Submission> {
    const where = { id, contestId: contest.id, ...(entrantId && { entrantId }) };
    const submission = isUuid(id) && (await this.dataSource.manager.findOneBy(Submission, where));
    if (!submission)
      throw new Refusal(
        'not-found',
        'SUBMISSION_NOT_FOUND',
        'There is no such submission that you may read.',
      );
    return submission;
  }

  private async finishedRun(id: string | null): Promise<ContestRun | null> {
    return id === null
      ? null
      : ((await this.dataSource.manager.findOneBy(Run, { id, status: 'finished' })) as ContestRun | null);
  }
}

const runIdsOf = ({ trialRunId, practiceRunId }: Submission) => ({
  trial: trialRunId,
  practice: practiceRunId,
});
