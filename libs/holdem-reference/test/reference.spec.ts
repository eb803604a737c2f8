import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { faultInLineUp } from '#libs/evaluation';
import { policyNamed } from '#libs/holdem-bots';
import { poker } from '#libs/holdem-game';
import {
  bookOf,
  decideByBook,
  NEWEST_REFERENCE,
  REFERENCE_VERSIONS,
  scoreHand,
} from '#libs/holdem-reference';
import { Seed } from '#libs/seeded-random';
import { playHands } from '../../holdem-bots/test/contest.js';
import { compare } from '../../holdem-evaluation/test/contenders.js';
import { tablePathOf } from '../versions.js';
import { localBestResponse, readPolicy } from './local-best-response.js';
import { ODD_PLAYERS } from './odd-players.js';

const book = bookOf(NEWEST_REFERENCE);
const reference = { decide: (view, random) => decideByBook(book, view, random) };

describe('the reference', () => {
  it('never changes within a version', () => {
    const hashOf = (version) =>
      createHash('sha256')
        .update(readFileSync(tablePathOf(version)))
        .digest('hex');
    expect(REFERENCE_VERSIONS.map(hashOf)).toEqual([
      '526e0fb4f8374d1afcca987e01216e464e74db7be735154f1a2d407552fce145',
    ]);
  });

  it('plays the same hands within a version, since its buckets and sizes are code', () => {
    const options = { seed: 'pinned', maxHands: 150, resetStacks: true };
    const actions = Array.from(
      playHands([ODD_PLAYERS['any size'], reference], options),
      (hand) => hand.actions,
    );
    expect(createHash('sha256').update(JSON.stringify(actions)).digest('hex')).toBe(
      '7d58329b2d62a71f195828a01811d54ff347982520e180aa8e7fa880d3a1be63',
    );
  });

  it('plays legally at every table that it accepts, and every such hand can be scored', () => {
    const opponents = [...Object.values(ODD_PLAYERS), 'random', 'minraise'];
    const tables = fc.record({
      opponent: fc.constantFrom(...opponents),
      smallBlind: fc.constantFrom(1, 2, 5, 10, 1000),
      depth: fc.double({ min: 40, max: 60, noNaN: true }),
      seed: fc.string(),
    });
    const property = fc.property(tables, ({ opponent, smallBlind, depth, seed }) => {
      const stakes = {
        smallBlind,
        bigBlind: 2 * smallBlind,
        startingStack: Math.round(2 * smallBlind * depth),
      };
      for (const hand of playHands([opponent, reference], {
        ...stakes,
        seed,
        maxHands: 12,
        resetStacks: true,
      })) {
        const scored = scoreHand(book, hand, 0, Seed.from(seed).stream());
        expect(Math.abs(scored.score)).toBeLessThan(300);
        expect(scored.decisions()).toHaveLength(hand.actions.filter(({ seat }) => seat === 0).length);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([
    [{}, 4, 'reference-1 plays heads-up only, and this table has 3 seats.'],
    [{ ante: 1 }, 2, 'reference-1 plays with no ante.'],
    [{ smallBlind: 20 }, 3, 'reference-1 needs a small blind of half the big blind.'],
    [{ startingStack: 2000 }, 2, 'reference-1 plays 40 to 60 big blinds deep, and these stacks have 100.'],
    [{ startingStack: 800 }, 3, undefined],
  ])('says why it cannot play with %j and %i players', (stakes, players, fault) => {
    const specs = [...Array(players - 1).fill({ policy: 'call' }), { policy: 'reference-1' }];
    expect(faultInLineUp(poker, { ...poker.defaultSettings, ...stakes }, specs)).toBe(fault);
  });
});

describe('an evaluation against it', () => {
  it.each(Object.keys(ODD_PLAYERS))(
    'beats %s, agrees with the chips, and needs far fewer hands',
    async (name) => {
      const { result } = await compare([ODD_PLAYERS[name], NEWEST_REFERENCE], 200, name);
      expect(result.verdict).toBe('worse');
      expect(result.varianceReduction).toBeGreaterThan(5);
      const plainMargin = (result.ci95[1] - result.bbPer100) * Math.sqrt(result.varianceReduction);
      expect(Math.abs(result.rawBbPer100 - result.bbPer100)).toBeLessThan(1.5 * plainMargin);
    },
  );

  it.each(['fold', 'random', 'minraise'])('beats the policy %s in a few deals', async (name) => {
    expect((await compare([name, NEWEST_REFERENCE], 60)).result.verdict).toBe('worse');
  });

  it('gives one figure whichever side it is, and their difference where it is the field', async () => {
    const scoreOf = async (...entrants) => (await compare(entrants, 60)).result.bbPer100;
    const [tight, call] = [await scoreOf('tight', NEWEST_REFERENCE), await scoreOf('call', NEWEST_REFERENCE)];
    expect(await scoreOf(NEWEST_REFERENCE, 'tight')).toBe(-tight);
    expect(await scoreOf('tight', 'call', NEWEST_REFERENCE)).toBeCloseTo(tight - call, 1);
    expect(await scoreOf(NEWEST_REFERENCE, NEWEST_REFERENCE)).toBe(0);
  });

  it('names the one leak of a player that is otherwise the reference', async () => {
    const shy = {
      decide: (view, random) =>
        view.actions.length === 0 && view.holeCards[0][0] === view.holeCards[1][0]
          ? { action: 'fold' }
          : reference.decide(view, random),
    };
    const [leak] = (await compare([shy, NEWEST_REFERENCE], 300)).report.leaks;
    expect(leak).toMatchObject({
      description: 'Folds with a strong hand before the flop',
      reference: { fold: 0 },
      example: { board: [], story: 'FOLD' },
    });
    expect((await compare(['call', 'tight'], 10)).report.leaks).toBeUndefined();
  });
});

test('local best response takes every blind from a player that always folds', async () => {
  const { result } = await compare(
    [localBestResponse(readPolicy(policyNamed('fold'), 20), 'turn'), 'fold'],
    40,
  );
  expect(result.rawBbPer100).toBe(75);
});
