import type { Schemas } from '../api/shapes';
import { count, list } from '../design/format';
import type { Game } from '../design/page';

const NAMES: Record<Game, string> = { poker: 'poker', qualifier: 'the Qualifier', puzzles: 'puzzles' };

export const titleOf = ({ players, games }: Schemas['TournamentSummary']) =>
  `${count(players.length, 'player')} in ${list(games.map(({ game }) => NAMES[game]))}`;
