import { gameNamed } from '#libs/games';

/** The first view of an episode. */
export function openingView(name) {
  const game = gameNamed(name);
  const { rulesVersion, defaultSettings: settings, scoring } = game;
  return game
    .start({ seed: 'try', rulesVersion, settings, seats: scoring.seats.min, first: 1, count: 1 })
    .view();
}
