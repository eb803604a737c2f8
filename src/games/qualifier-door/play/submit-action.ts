import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../platform/errors/refusal.js';
import { noSuchMatch } from '../matches/live-match.js';
import { LiveMatches } from '../matches/live-matches.js';
import { readSubmission } from './submission.js';
import { type Answer, weighSubmission } from './weigh-submission.js';

/** Accepts or rejects one action. The last action of a turn also plays that turn, in the same write. */
@Injectable()
export class SubmitAction {
  constructor(private readonly matches: LiveMatches) {}

  async submit(matchId: string, agentId: string, body: unknown): Promise<Answer> {
    const arrivedAt = Date.now();
    const submission = readSubmission(body);
    const verdict = await this.matches.change(matchId, agentId, (match) =>
      weighSubmission(match, agentId, submission, arrivedAt),
    );
    if (!verdict) throw noSuchMatch();
    if (verdict.answer instanceof Refusal) throw verdict.answer;
    return verdict.answer;
  }
}
