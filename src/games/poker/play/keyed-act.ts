import type { Attempt } from '../../../platform/idempotency/idempotency.js';
import type { Credentials } from '../seats/claim-seat.js';
import type { PokerAct } from './play.dto.js';

/** An `Idempotency-Key` belongs to one sender in one match, from whatever address its retry comes. */
export function keyedAct(
  matchId: string,
  sent: PokerAct,
  { keyedSeat, agentId }: Credentials,
  key: string,
): Attempt {
  const { seat, action, amount, version, auto, steps } = sent;
  return {
    operation: `act:${matchId}`,
    caller: String(keyedSeat ?? agentId ?? 'anyone'),
    key,
    request: { seat, action, amount, version, auto, steps },
  };
}
