import { runView } from '../runs/run.dto.js';
import type { TournamentOutline, TournamentSummary, TournamentView } from './tournament.dto.js';
import type { StoredPlan, Tournament } from './tournament.js';

export const outlineOf = ({ format, games, players, expected }: StoredPlan): TournamentOutline => ({
  format,
  games: games.map(({ game, size }) => ({ game, size })),
  players: players.map(({ name, notLoaded }) => ({ name, notLoaded })),
  expected: expected.map((use) => ({ ...use, player: players[use.player]!.name })),
});

export function summaryOf(tournament: Tournament): TournamentSummary {
  const { plan, played, size } = tournament;
  return { ...runView(tournament), ...outlineOf(plan), progress: { played, size } };
}

export const viewOf = (tournament: Tournament): TournamentView => ({
  ...summaryOf(tournament),
  results: tournament.report,
});
