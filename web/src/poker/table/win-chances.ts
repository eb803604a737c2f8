import { useMemo } from 'react';
import { equitiesBetween } from '../../../../libs/holdem/cards/equity';
import type { PokerFrame } from '../../api/shapes';

/** Exact from the flop on, and within about a point before it. */
const SAMPLING = {
  samples: 12_000,
  random: { below: (bound: number) => Math.floor(Math.random() * bound), fraction: Math.random },
};

type Spot = [hands: string[][], board: string[]];

/** Each contender's share of the pot by seat, for as long as every contender's cards are face up. */
export function useWinChances({ players, board, holeCardsBySeat, event }: PokerFrame): Map<number, number> {
  const seats = players
    .filter(({ status }) => status === 'active' || status === 'allin')
    .map(({ seat }) => seat);
  const hands = seats.map((seat) => holeCardsBySeat[seat]);
  const isOpen = event.type !== 'result' && hands.length > 1 && hands.every(Boolean);
  const shares = useShares(isOpen ? JSON.stringify([hands, board]) : null);
  return new Map(shares.map((share, index) => [seats[index]!, share]));
}

/** The spot comes as text, so that sampled figures hold still from one bet to the next. */
function useShares(spot: string | null): number[] {
  return useMemo(() => (spot ? equitiesBetween(...(JSON.parse(spot) as Spot), SAMPLING) : []), [spot]);
}
