import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { lineUpOf, planGame, scoreTournament, tournamentBlocks } from '#libs/tournament';
import { playHere, withEntrants } from '../../blocks/test/play-here.js';

/** A whole tournament of one game on this thread. `players` has the entrants of `withEntrants`, by name. */
export async function playTournament(
  plainGame,
  players,
  { size, seed = 'test', format = 'round-robin', ...means },
) {
  const { game, specs } = withEntrants(plainGame, Object.values(players));
  const plan = {
    seed,
    format,
    games: [planGame(game, format, specs, size)],
    players: Object.keys(players).map((name) => ({ name, versions: {} })),
    limits: DEFAULT_AGENT_LIMITS,
  };
  const lineUp = lineUpOf(plan, specs);
  const played = await playHere(
    game,
    tournamentBlocks(plan, lineUp, () => game),
    lineUp,
    means,
  );
  const results = await scoreTournament(
    plan,
    () => played,
    () => game,
  );
  return { ...results.games[game.name], results, plan, played };
}
