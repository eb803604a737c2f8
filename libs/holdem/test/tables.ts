import fc from 'fast-check';
import { pick } from '#libs/seeded-random';
import { DEFAULT_STAKES, splitCards, Table } from '../index.js';

export const configFor = (players, options = {}) => ({
  ...DEFAULT_STAKES,
  names: Array.from('abcdefghi'.slice(0, players)),
  seed: 'test',
  ...options,
});

/** A table whose first hand has these stacks and, written like `'AsAd KsKd'` and `'2c7d9h'`, these cards. */
export function tableWith(stacks, { button = 0, holeCards = '', board = '', ...options } = {}) {
  const cards = { holeCards: holeCards.split(' ').filter(Boolean).map(splitCards), board: splitCards(board) };
  return Table.open(configFor(stacks.length, { ...options, scenario: { stacks, button, ...cards } }));
}

/** Plays moves written like `'raise 60, call, fold'` in turn. Gives the last hand that they finished. */
export function play(table, moves) {
  let record = null;
  for (const move of moves.split(', ')) {
    const [action, amount] = move.split(' ');
    const outcome = table.act(table.toAct, { action, amount: amount && Number(amount) });
    if (!outcome.ok) throw new Error(`${move}: ${outcome.refusal.message}`);
    record = outcome.finishedHand ?? record;
  }
  return record;
}

export const refusalOf = (table, action, amount?) => table.act(table.toAct, { action, amount }).refusal?.code;

export const finalStacks = (record) => record.players.map(({ finalStack }) => finalStack);

/** Mostly calls and small raises, so that hands reach every street. */
export function randomMove(legalActions, random) {
  const passive = legalActions.find(({ action }) => action === 'check' || action === 'call');
  const { action, min, max } = random.below(2) === 0 ? passive : pick(legalActions, random);
  return { action, amount: min && min + Math.floor(random.fraction() ** 4 * (max - min + 1)) };
}

/** Takes one random step. Gives the hand that it finished, if any. */
export function step(table) {
  if (table.toAct === null) return table.settleForcedHand();
  const outcome = table.act(table.toAct, randomMove(table.legalActions(), table.decisionRandom()));
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return outcome.finishedHand;
}

export function playOut(table) {
  const records = [];
  while (table.status === 'running') records.push(step(table));
  return records.filter(Boolean);
}

/** Short matches with tiny and unequal stacks, antes, rebuys and rising blinds. */
export const awkwardConfigs = fc
  .record({
    seed: fc.string(),
    stacks: fc.array(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 30, max: 900 })), {
      minLength: 2,
      maxLength: 9,
    }),
    startingStack: fc.integer({ min: 1, max: 300 }),
    smallBlind: fc.integer({ min: 1, max: 10 }),
    ante: fc.constantFrom(0, 0, 1, 7),
    maxHands: fc.integer({ min: 1, max: 6 }),
    rebuyOnBust: fc.boolean(),
    blindIncrease: fc.constantFrom(undefined, { everyHands: 2, factor: 1.7 }),
  })
  .map(({ stacks, ...options }) =>
    configFor(stacks.length, { ...options, bigBlind: 10, scenario: { stacks } }),
  );

export const forAwkwardMatches = (check) =>
  fc.assert(fc.property(awkwardConfigs, check), { seed: 1, numRuns: 80 });
