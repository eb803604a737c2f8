import { Refusal } from '../../../platform/errors/refusal.js';
import type { Match } from '../match/match.js';

export const matchOver = ({ status }: Match) =>
  new Refusal('conflict', 'MATCH_OVER', `The match is ${status}.`);

export function staleVersion({ state: { version } }: Match): Refusal {
  const message = `The match is at version ${version}. If this was a retry, the first attempt may have been played.`;
  return new Refusal('conflict', 'STALE_VERSION', message, { details: { version } });
}
