import type { PlayerView, TurnView } from '#libs/holdem';

export const opponentsInHand = ({ players, seat }: TurnView): PlayerView[] =>
  players.filter(
    (player) => player.seat !== seat && (player.status === 'active' || player.status === 'allin'),
  );
