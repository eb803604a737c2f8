import { GAME_NAMES, gameNamed } from '#libs/games';
import { playEpisode } from '#libs/game';
import { recogniseView } from '../../src/cli/try/recognise-view.js';
import { readGivenView } from '../../src/cli/try/view-text.js';
import { openingView } from '../e2e/evaluations/views.js';

const poker = openingView('poker');
const qualifier = openingView('qualifier');

test.each(GAME_NAMES)('every view of an episode of %s is recognised', async (name) => {
  const game = gameNamed(name);
  const { rulesVersion, defaultSettings: settings, scoring } = game;
  const setup = {
    seed: 'views',
    rulesVersion,
    settings,
    seats: scoring.seats.max,
    first: 1,
    count: Math.min(10, scoring.episodeLength),
  };
  const seen = new Set();
  const player = {
    decide(view, random) {
      seen.add(recogniseView({ name: 'The view', value: JSON.parse(JSON.stringify(view)) }).game.name);
      return game.policies.random().decide(view, random, 1);
    },
  };
  await playEpisode(game, setup, new Array(setup.seats).fill(player));
  expect([...seen]).toEqual([name]);
});

test.each([
  ['is empty', ' '],
  ['There is no file nowhere.json', 'nowhere.json'],
  ['is not valid JSON', JSON.stringify(poker).slice(0, -9)],
  ['Print json.dumps(view)', "{'seat': 0}"],
  ['a shell may have taken them', '{seat:0}'],
  ['holds a list', [poker]],
  ['is a match or its replay', { game: 'poker', hands: [] }],
  ['only its field "view"', { seat: 0, view: poker }],
  ['is no view of any game', { action: 'fold' }],
  ['had nothing to decide', { ...poker, toAct: 1, holeCards: undefined, legalActions: undefined }],
  ['legalActions: it is missing', { ...poker, legalActions: undefined }],
  ['holeCards[1]: expected a card such as As or Td', { ...poker, holeCards: ['As', '10h'] }],
  ['holeCards: ', { ...poker, holeCards: ['As', 'As'] }],
  ['board: expected 3 cards when street is flop', { ...poker, street: 'flop' }],
  ['seat: players has no seat 5', { ...poker, seat: 5 }],
  ['pot: Invalid input: expected number, received string', { ...poker, pot: '30' }],
  ['had nothing to decide', { ...qualifier, phase: 'finished' }],
  ['only the observation', qualifier.observation],
  [
    "expected the contestant's own entry",
    { ...qualifier, observation: { ...qualifier.observation, contestants: [] } },
  ],
])('a wrong view is refused with "%s"', async (cause, given) => {
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  await expect(readGivenView(text).then(recogniseView)).rejects.toThrow(cause);
});
