import type { TurnView } from '#libs/holdem';

/** The share of hands that a sound player opens, by the number of players behind. The big blind raises limpers. */
const OPENING_SHARES = [0.25, 0.5, 0.45, 0.28, 0.22, 0.18, 0.16, 0.14, 0.12];
const HEADS_UP_BUTTON_SHARE = 0.85;

const dealtIn = ({ players }: TurnView) => players.filter(({ status }) => status !== 'out');

/** How many seats act after this one in the first round of betting: none after the big blind. */
export function playersBehind(view: TurnView, seat = view.seat): number {
  const seats = dealtIn(view).map((player) => player.seat);
  const bigBlind = seats.indexOf(view.button) + (seats.length === 2 ? 1 : 2);
  return (bigBlind - seats.indexOf(seat) + seats.length) % seats.length;
}

export function openingShare(view: TurnView, seat = view.seat): number {
  const isHeadsUpButton = seat === view.button && dealtIn(view).length === 2;
  return isHeadsUpButton ? HEADS_UP_BUTTON_SHARE : OPENING_SHARES[playersBehind(view, seat)]!;
}
