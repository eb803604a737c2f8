import { defaultField, evaluationBlocks, outcomeOf } from '#libs/evaluation';
import { playHere, withEntrants } from '../../blocks/test/play-here.js';

/** A whole evaluation on this thread. The entrants are those of `withEntrants`, and `means` those of `playHere`. */
export async function evaluate(plainGame, entrants, size, seed = 'test', means = {}) {
  const { game, specs } = withEntrants(
    plainGame,
    entrants.length > 2 ? entrants : [...entrants, ...defaultField(plainGame)],
  );
  const names = specs.map((spec, index) => spec.policy ?? `entrant ${index}`);
  const plan = {
    game: game.name,
    rulesVersion: game.rulesVersion,
    settings: game.defaultSettings,
    size,
    seed,
    names,
    versions: [],
  };
  const results = await playHere(game, evaluationBlocks(game, plan, specs), specs, means);
  return {
    ...outcomeOf(
      game,
      plan,
      results.map(({ summary }) => summary),
    ),
    results,
  };
}
