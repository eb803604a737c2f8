import fc from 'fast-check';
import { pick, Seed } from '#libs/seeded-random';
import { holdem } from './holdem.js';
import { qualifier } from './qualifier.js';

/** Every state goes through JSON, as it does through the database. It stops at the game's `mostSteps`. */
function playAtRandom(game, setup, random) {
  const states = [game.start(setup)];
  const plays = [];
  while (!game.isOver(states.at(-1)) && plays.length < game.mostSteps) {
    plays.push(game.randomPlay(states.at(-1), random));
    states.push(JSON.parse(JSON.stringify(game.apply(states.at(-1), plays.at(-1)))));
  }
  return { setup, states, plays };
}

describe.each(Object.entries({ holdem, qualifier }))('%s, played at random', (name, game) => {
  const random = Seed.from(name).stream();
  let matches;
  beforeAll(() => {
    matches = fc
      .sample(game.setups, { seed: 1, numRuns: game.runs })
      .map((setup) => playAtRandom(game, setup, random));
  });

  it('always ends', () => {
    expect(matches.filter(({ states }) => !game.isOver(states.at(-1))).map(({ setup }) => setup)).toEqual([]);
  });

  it('neither makes nor loses chips or goods', () => {
    const gaps = matches.flatMap(({ states }) =>
      states.slice(1).flatMap((state, step) => game.unaccounted(states[step], state)),
    );
    expect(new Set(gaps)).toEqual(new Set([0]));
  });

  it('comes to the same end when replayed from its seed and its moves', () => {
    for (const { setup, states, plays } of matches) expect(game.replay(setup, plays)).toEqual(states.at(-1));
  });

  it('shows a viewer the same when all that is hidden from it is drawn again', () => {
    for (const state of matches.flatMap(({ states }) => states)) {
      const viewers = game.viewers(state);
      if (viewers.length === 0) continue;
      const viewer = pick(viewers, random);
      expect(game.view(game.redrawHidden(state, viewer, random), viewer)).toEqual(game.view(state, viewer));
    }
  });
});
