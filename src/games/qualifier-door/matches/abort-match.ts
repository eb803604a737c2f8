import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../platform/errors/refusal.js';
import { hasEnded, type LiveMatch, noSuchMatch, type Step } from './live-match.js';
import { LiveMatches } from './live-matches.js';

export const abortStep = (match: LiveMatch): Step => ({ match: { ...match, status: 'aborted' }, turns: [] });

/** Calls a match off. It is not rated, and its replay holds the turns played so far. */
@Injectable()
export class AbortMatch {
  constructor(private readonly matches: LiveMatches) {}

  async abort(id: string): Promise<void> {
    const decision = await this.matches.change(id, 'admin', (match): { step?: Step } =>
      hasEnded(match) ? {} : { step: abortStep(match) },
    );
    if (!decision) throw noSuchMatch();
    if (!decision.step) throw new Refusal('conflict', 'MATCH_ENDED', 'This match has already ended.');
  }
}
