import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { contenderOf, soloPlan, type SubmittedCode, type TrialFailure } from '#libs/contest';
import { type CodeSpec, hashOfCode } from '#libs/players';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { readCode } from '../../../players/code/read-code.js';
import { SourceCheck } from '../../../players/code/source-check.js';
import { PlayerChecks } from '../../../players/player-checks.js';
import type { CodeRequest } from '../../../players/player.dto.js';
import { type Announce, RunWriter } from '../../runs/run-writer.js';
import { contestRun } from '../contest-run.js';
import type { Contest } from '../contest.entity.js';
import { Contests } from '../contests.js';
import { deadlineFor, type Entrant } from '../entrant.entity.js';
import { Submission } from '../submission.entity.js';

/** The window is short, so that an entrant who has used it up is not shut out for long before a deadline. */
const SUBMISSIONS = defineRateLimit({
  code: 'TOO_MANY_SUBMISSIONS',
  counts: 'submissions to a contest',
  max: 20,
  windowSeconds: 300,
});

interface Sent {
  readonly request: CodeRequest;
  readonly receivedAt: Date;
  readonly key: string | undefined;
}

/** Stores a submission and its trial in one commit, so that whatever is acknowledged is also tried. */
@Injectable()
export class Submit {
  constructor(
    private readonly contests: Contests,
    private readonly players: PlayerChecks,
    private readonly sourceCheck: SourceCheck,
    private readonly writer: RunWriter,
    private readonly idempotency: Idempotency,
    private readonly rateLimits: RateLimits,
  ) {}

  /** Returns its id. */
  async submit(
    known: Contest,
    { id: entrantId, agentId }: Entrant,
    { request, receivedAt, key }: Sent,
  ): Promise<string> {
    const caller = `agent:${agentId}`;
    const attempt = { operation: 'submit-to-contest', caller, key, request };
    // A retry of what arrived in time gets its receipt, even after the deadline.
    const recall = async (transaction?: EntityManager) =>
      key === undefined ? undefined : this.idempotency.recall<{ id: string }>(attempt, transaction);
    const earlier = await recall();
    if (earlier) return earlier.id;
    await this.rateLimits.spend(SUBMISSIONS, caller);
    const code = readCode(request, 'body');
    await this.players.requireMeans([code], null, () => 'body');
    const failure = await this.failureToParse(code, caller);
    const submitted = {
      id: randomUUID(),
      language: 'source' in code ? 'javascript' : 'python',
      sha256: hashOfCode(code),
    } as const;

    let announce: Announce | undefined;
    const id = await this.contests.change(known.id, async (transaction, contest) => {
      const racing = await recall(transaction);
      if (racing) return racing.id;
      const entrant = await this.contests.entrant(contest.id, entrantId, transaction);
      requireInTime(contest, entrant, receivedAt);
      const { id } = submitted;
      const trial = failure ? undefined : await this.startTrial(transaction, contest, entrant, submitted);
      announce = trial?.announce;
      await transaction.insert(Submission, {
        ...{ ...submitted, contestId: contest.id, entrantId, code, receivedAt },
        number: (await transaction.countBy(Submission, { entrantId })) + 1,
        ...(trial ? { status: 'trying', trialRunId: trial.id } : { status: 'failed', failure }),
      });
      if (contest.status !== 'open') await this.contests.judgeAgain(transaction, contest);
      if (key !== undefined) await this.idempotency.record(attempt, { id }, transaction);
      return id;
    });
    announce?.();
    return id;
  }

  private async failureToParse(code: CodeSpec, caller: string): Promise<TrialFailure | undefined> {
    const problem = 'source' in code ? await this.sourceCheck.problemIn(code.source, caller) : undefined;
    return problem && { kind: 'error', message: `${problem.message}.` };
  }

  private startTrial(
    transaction: EntityManager,
    { id, terms }: Contest,
    entrant: Entrant,
    code: SubmittedCode,
  ) {
    const contender = contenderOf(code, entrant.publicName);
    const plan = {
      ...soloPlan('trial', terms, contender),
      contestId: id,
      stage: 'trial',
      entrantId: entrant.id,
      finalSize: terms.size,
    } as const;
    return this.writer.start(transaction, contestRun(plan, [contender]));
  }
}

function requireInTime(contest: Contest, entrant: Entrant, receivedAt: Date): void {
  if (entrant.disqualified !== null)
    throw new Refusal(
      'forbidden',
      'DISQUALIFIED',
      `The organiser has disqualified you: ${entrant.disqualified}`,
    );
  const deadline = deadlineFor(entrant, contest);
  if (receivedAt <= deadline) return;
  const message = `The deadline was ${deadline.toISOString()}, and this submission arrived at ${receivedAt.toISOString()}.`;
  throw new Refusal('conflict', 'DEADLINE_PASSED', message, { details: { deadline } });
}
