import { framesOfRecord } from '../../../libs/holdem/history/frames';

const player = (seat: number, name: string, holeCards: string[], finalStack: number) => ({
  seat,
  name,
  holeCards,
  startingStack: 2000,
  finalStack,
  won: 0,
  shown: null,
});

/** Three kings get all the chips in as the favourite, and lose on the river. */
export const EXAMPLE_HAND = framesOfRecord(
  {
    handNumber: 1,
    button: 0,
    blinds: { small: 10, big: 20, ante: 0 },
    players: [
      { ...player(0, 'your agent', ['Ah', 'Qh'], 4060), won: 4060, shown: 'flush' },
      player(1, 'pressure', ['9c', '8c'], 1940),
      { ...player(2, 'gto-lite', ['Ks', 'Kd'], 0), shown: 'three-of-a-kind' },
    ],
    board: ['Kh', '7h', '2s', 'Jd', '4h'],
    actions: [
      { seat: 0, street: 'preflop', action: 'raise', amount: 60 },
      { seat: 1, street: 'preflop', action: 'call', amount: 50 },
      { seat: 2, street: 'preflop', action: 'call', amount: 40 },
      { seat: 1, street: 'flop', action: 'check' },
      { seat: 2, street: 'flop', action: 'bet', amount: 120 },
      { seat: 0, street: 'flop', action: 'raise', amount: 420 },
      { seat: 1, street: 'flop', action: 'fold' },
      { seat: 2, street: 'flop', action: 'call', amount: 300 },
      { seat: 2, street: 'turn', action: 'check' },
      { seat: 0, street: 'turn', action: 'bet', amount: 1520 },
      { seat: 2, street: 'turn', action: 'call', amount: 1520 },
    ],
    showdown: true,
    uncalled: null,
    pots: [{ amount: 4060, eligible: [2, 0], winners: [0] }],
  },
  { openCards: true },
);
