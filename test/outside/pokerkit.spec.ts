import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { Table, toPhh } from '#libs/holdem';
import { awkwardConfigs, configFor, playOut, randomMove } from '../../libs/holdem/test/tables.js';

const READER = fileURLToPath(new URL('./read_with_pokerkit.py', import.meta.url));
const MATCHES = Number(process.env.PHH_MATCHES ?? 50);

/** PokerKit gives all of a pot's odd chips to one winner, and joins the pots that the same players win. */
const oddChipsIn = ({ pots }) =>
  pots.reduce((chips, { amount, winners }) => chips + (amount % winners.length), 0);

function expectReadRightly(records) {
  const input = toPhh(records.map((record, index) => ({ ...record, handNumber: index + 1 })));
  const read = JSON.parse(execFileSync('python3', [READER], { input, maxBuffer: 2 ** 28 }).toString());
  expect(read).toHaveLength(records.length);
  Object.values(parse(input)).forEach((hand, index) => {
    const { error, stacks, moves } = read[index];
    const written = hand.actions.filter((line) => /^p\d (f|cc|cbr \d+)$/.test(line));
    expect({ hand, error, moves: moves?.slice(0, written.length) }).toEqual({ hand, moves: written });
    // The last player with chips has nothing to decide, and PokerKit has it check.
    expect(moves.slice(written.length).join()).toMatch(/^(p\d cc)?$/);
    const oddChips = oddChipsIn(records[index]);
    const allowance = oddChips > 1 ? oddChips : 0;
    const isSame = (stack, player) => Math.abs(stack - hand.finishing_stacks[player]) <= allowance;
    expect({ hand, stacks, isSame: stacks.every(isSame) }).toEqual({ hand, stacks, isSame: true });
  });
}

/** Also folds that are free and all-ins that nobody can call, which the rules take but do not list. */
function playWildly(table) {
  const records = [];
  while (table.status === 'running') {
    if (table.toAct === null) {
      records.push(table.settleForcedHand());
      continue;
    }
    const random = table.decisionRandom();
    const action = ['fold', 'allin'][random.below(12)];
    const wild = action && table.act(table.toAct, { action });
    records.push(
      (wild?.ok ? wild : table.act(table.toAct, randomMove(table.legalActions(), random))).finishedHand,
    );
  }
  return records.filter(Boolean);
}

describe('PokerKit reads the moves and reaches the stacks of', () => {
  it('hands whose big blind is all-in for less', () => {
    const records = Array.from({ length: 60 }, (_, n) => {
      const stacks = [200, 5 + n, 1 + (n % 19), 12 + n, 300].slice(0, 3 + (n % 3));
      return playWildly(
        Table.open(configFor(stacks.length, { seed: `${n}`, maxHands: 1, scenario: { stacks, button: 0 } })),
      );
    });
    expectReadRightly(records.flat());
  });

  it('heads-up hands with equal blinds', () => {
    expectReadRightly(playOut(Table.open(configFor(2, { smallBlind: 20, maxHands: 20, rebuyOnBust: true }))));
  });

  it('hands with tiny stacks, antes and side pots', () => {
    const configs = fc.sample(awkwardConfigs, { seed: 1, numRuns: MATCHES });
    expectReadRightly(configs.flatMap((config) => playWildly(Table.open(config))));
  });
});
