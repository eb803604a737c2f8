import { count, number, percent, signed, words } from '../design/format';
import type { Game } from '../design/page';

export interface Measure {
  title: string;
  /** What a score is: in a sentence, and over a column. */
  unit: string;
  shortUnit: string;
  score: (value: number) => string;
  difference: (value: number) => string;
  /** The least and the most that a score can be. */
  range?: [number, number];
}

interface GameWords extends Measure {
  /** The word for one observation, and for several. */
  observation: [one: 'deal' | 'match' | 'level', several: string];
  /** What a player got in one observation. */
  outcome: (score: number) => string;
}

const SHARE = {
  score: (value: number) => percent(value, 1),
  difference: (value: number) => signed(100 * value, 1),
  range: [0, 1] as [number, number],
};

export const GAMES: Record<Game, GameWords> = {
  poker: {
    title: 'Poker',
    unit: 'big blinds per 100 hands',
    shortUnit: 'bb / 100',
    score: (value) => signed(value, 1),
    difference: (value) => signed(value, 1),
    observation: ['deal', 'deals'],
    outcome: (score) => `${signed(score / 100, 1)} bb a hand`,
  },
  qualifier: {
    ...SHARE,
    title: 'Qualifier',
    unit: 'share of rivals outlasted',
    shortUnit: 'Outlasted',
    observation: ['match', 'matches'],
    outcome: (score) => `outlasted ${percent(score)}`,
  },
  puzzles: {
    ...SHARE,
    title: 'Puzzles',
    unit: 'share of levels solved',
    shortUnit: 'Solved',
    observation: ['level', 'levels'],
    outcome: (score) => (score === 1 ? 'solved' : 'not solved'),
  },
};

/** Such as "Deal 7". */
export function observationName(game: Game, observation: number): string {
  const [word] = GAMES[game].observation;
  return `${words(word)} ${number(observation)}`;
}

/** Such as "200 deals". */
export const countObservations = (game: Game, amount: number) => count(amount, ...GAMES[game].observation);

/** The observation in which a fault happened or a line was printed. */
export const observationOf = (game: Game, item: { deal?: number; match?: number; level?: number }) =>
  item[GAMES[game].observation[0]]!;
