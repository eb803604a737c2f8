import type { TurnView } from '#libs/holdem';
import { opponentsInHand } from '../opponents.js';

const BLINDS = ['small blind', 'big blind'];
/** Counted back from the button. */
const LATE_POSITIONS = ['button', 'cutoff', 'hijack', 'lojack'];

/** The seats that were dealt in, as they act after the flop. */
function actingOrder({ players, button }: TurnView): number[] {
  const fromButton = [...players.slice(button + 1), ...players.slice(0, button + 1)];
  return fromButton.filter(({ status }) => status !== 'out').map(({ seat }) => seat);
}

export function positionOf(seat: number, view: TurnView): string {
  const order = actingOrder(view);
  const place = order.indexOf(seat);
  if (order.length === 2) return place === 0 ? 'big blind' : 'button';
  const early = place === BLINDS.length ? 'under the gun' : `under the gun +${place - BLINDS.length}`;
  return BLINDS[place] ?? LATE_POSITIONS[order.length - 1 - place] ?? early;
}

export function actsLastAfterFlop(view: TurnView): boolean {
  const order = actingOrder(view);
  return opponentsInHand(view).every(
    ({ seat, stack }) => stack === 0 || order.indexOf(seat) < order.indexOf(view.seat),
  );
}
