import { randomUUID } from 'node:crypto';
import { playEpisode, replayEpisode } from '#libs/game';
import { GAME_NAMES, gameNamed } from '#libs/games';
import { decodeHands, DEFAULT_STAKES, RULES as POKER_RULES, toPhh } from '#libs/holdem';
import { placings, RULES as QUALIFIER_RULES } from '#libs/qualifier-kernel';
import { verifyReplay } from '../../../src/cli/verify/verify-replay.js';
import { changeOf } from '../../../src/games/poker/match/change.js';
import { Match } from '../../../src/games/poker/match/match.js';
import { matchSummary } from '../../../src/games/poker/views/spectator-view.js';
import { replayOf } from '../../../src/games/qualifier-door/history/public-views.js';
import { start } from '../../../src/games/qualifier-door/matches/progress.js';

POKER_RULES.set(2, { maxRaisesPerHand: 2 });
QUALIFIER_RULES.set(2, { ...QUALIFIER_RULES.get(1), energyDrain: 4 });

const asJson = (value) => JSON.parse(JSON.stringify(value));

function smallestRaise(legal) {
  const raise = legal.find(({ min }) => min);
  return raise ? { action: raise.action, amount: raise.min } : { action: 'call' };
}

/** A live match that is stored and read again after every move. */
function pokerReplay(rulesVersion) {
  const names = ['a', 'b'];
  const table = { ...DEFAULT_STAKES, maxHands: 2, resetStacks: true, names, seed: 'versions' };
  const seats = names.map((name) => ({ name, kind: 'remote' }));
  const setup = { rulesVersion, kind: 'practice', createdAt: 0, table, salt: 'salt', seats, autoRun: true };
  const hands = [];
  let match = Match.open(randomUUID(), setup, [], []);
  while (match.status === 'running') {
    expect(match.playSent(smallestRaise(match.table.legalActions()), 0)).toBeNull();
    const { next, handRows } = changeOf(match, 0);
    hands.push(...handRows.flatMap((row) => decodeHands(row.hands, names)));
    match = new Match(next);
  }
  return asJson({
    game: 'poker',
    formatVersion: 1,
    ...matchSummary(match),
    seed: 'versions',
    salt: 'salt',
    hands,
  });
}

/** A match of the house, from its lobby to its history. */
function qualifierReplay(rulesVersion) {
  const lobby = { id: randomUUID(), rulesVersion, seed: 'versions', entrants: [], house: [] };
  const { match, turns } = start(lobby, 0);
  const seats = placings(match.game)
    .map((placing) => ({ ...placing, eliminatedOnTurn: placing.eliminated_on_turn }))
    .sort((one, other) => one.contestant - other.contestant);
  const row = {
    ...match,
    rulesVersion: rulesVersion ?? 1,
    salt: 'salt',
    turnsPlayed: turns.length,
    createdAt: new Date(),
  };
  return asJson(replayOf({ match: row, seats, turns }));
}

it('poker matches of two versions each play, read and verify under their own', () => {
  const [first, second] = [1, 2].map(pokerReplay);
  expect([first, second].map(({ hands }) => hands.map(({ actions }) => actions.length))).toEqual([
    [50, 50],
    [4, 4],
  ]);
  for (const replay of [first, second]) {
    expect(verifyReplay(replay)).toContainEqual(['Hands', '2']);
    expect(toPhh(replay.hands)).toContain('cbr 1000');
  }
  expect(() => verifyReplay({ ...first, rulesVersion: 2 })).toThrow(
    'hand 1, actions[2]: the rules refuse it',
  );
  expect(() => verifyReplay({ ...first, rulesVersion: 3 })).toThrow('3 needs a later release');
});

it('Qualifier matches of two versions each play, read and verify under their own', () => {
  const [unnamed, first, second] = [undefined, 1, 2].map(qualifierReplay);
  const energyAfterATurn = ({ frames }) => frames[1].contestants[0].energy;
  expect(energyAfterATurn(first) - energyAfterATurn(second)).toBe(3);
  expect(unnamed.frames).toEqual(first.frames);
  for (const replay of [first, second])
    expect(verifyReplay(replay)).toContainEqual(['Turns', `${replay.turns.length}`]);
  expect(() => verifyReplay({ ...second, rules_version: 1 })).toThrow('frame of turn 1');
  expect(() => verifyReplay({ ...second, rules_version: 3 })).toThrow('3 needs a later release');
});

const setupOf = ({ defaultSettings: settings, scoring }, rulesVersion) => ({
  seed: 'versions',
  rulesVersion,
  settings,
  seats: scoring.seats.min,
  first: 1,
  count: 1,
});

it.each([
  ['poker', () => ({ decide: (view) => ({ action: smallestRaise(view.legalActions) }) })],
  ['qualifier', gameNamed('qualifier').policies.forager],
])('an episode of %s is played, and played again, under the version of its setup', async (name, player) => {
  const game = gameNamed(name);
  const records = [];
  for (const setup of [setupOf(game, 1), setupOf(game, 2)]) {
    const { record, result } = await playEpisode(game, setup, Array.from({ length: setup.seats }, player));
    expect(replayEpisode(game, setup, record)).toEqual(result);
    expect(game.show(result, 0, ['a', 'b'])).not.toBeNull();
    records.push(record);
  }
  expect(records[0]).not.toEqual(records[1]);
});

it.each(GAME_NAMES)('%s refuses a version that it does not know, by name', (name) => {
  expect(() => gameNamed(name).start(setupOf(gameNamed(name), 7))).toThrow(
    'does not know version 7 of the rules',
  );
});
