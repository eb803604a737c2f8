import type { GameResults, Ranking, Standing, TournamentResults } from '#libs/tournament';
import { signed } from '../design/format';
import type { Game } from '../design/page';
import { GAMES, type Measure } from '../observations/games';

export const OVERALL: Measure = {
  title: 'Overall',
  unit: 'standard deviations above the mean player, with each game weighing the same',
  shortUnit: 'Score',
  score: (value) => signed(value, 2),
  difference: (value) => signed(value, 2),
};

export interface GamePart {
  id: Game;
  game: Game;
  measure: Measure;
  ranking: GameResults;
}

/** One ranking of a tournament: a game's, or the overall one. */
export type Part = GamePart | { id: 'overall'; game?: undefined; measure: Measure; ranking: Ranking };

export const gamePartsOf = ({ games }: TournamentResults): GamePart[] =>
  (Object.entries(games) as [Game, GameResults][]).map(([game, ranking]) => ({
    ...{ id: game, game, ranking },
    measure: GAMES[game],
  }));

export function partsOf(results: TournamentResults): Part[] {
  const { overall: ranking } = results;
  const games = gamePartsOf(results);
  return ranking ? [{ id: 'overall', measure: OVERALL, ranking }, ...games] : games;
}

/** The games that a part's figures come from. */
export const gamesIn = (part: Part, results: TournamentResults): GamePart[] =>
  part.game ? [part] : gamePartsOf(results);

export const standingOf = <Row extends Standing>({ standings }: { standings: Row[] }, name: string) =>
  standings.find(({ player }) => player === name);

export const intervalText = ([low, high]: readonly [number, number], format: (value: number) => string) =>
  `${format(low)} to ${format(high)}`;

export const rangeText = ({ rankRange: [best, worst] }: Pick<Standing, 'rankRange'>) =>
  best === worst ? String(best) : `${best}–${worst}`;
