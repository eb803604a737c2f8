import fc from 'fast-check';
import { conservativeBound, drawTables, HOUSE_POLICIES, METHODS, Ratings } from '#libs/ratings';
import { Seed } from '#libs/seeded-random';
import {
  agent,
  chipResult,
  drawnPokerLadder,
  drawnQualifierLadder,
  house,
  rated,
  seatOf,
} from './simulation.js';

const ME = agent('me');
const POKER_TABLE = [ME, ...HOUSE_POLICIES.map(house)];
const QUALIFIER_TABLE = [ME, ...Object.keys(METHODS.qualifier.anchors).map(house)];

const leaving = ([mine, ...others]) => [{ ...mine, walkedAway: true }, ...others];
const boundAfter = (game, results) => conservativeBound(rated(game, results).of(ME).skill);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns: 200 });
const nets = fc.array(fc.integer({ min: -600, max: 600 }), { minLength: 6, maxLength: 6 });
const matches = fc.integer({ min: 1, max: 30 });

describe('walking away', () => {
  const hands = fc.integer({ min: 0, max: 120 });
  const strength = fc.integer({ min: -2000, max: 200 });

  it('lowers a poker rating, however bad it was and however the match stood', () => {
    check(strength, matches, nets, hands, (me, played, won, dealt) => {
      const history = drawnPokerLadder({ me }, played, 'history');
      const left = leaving(chipResult(POKER_TABLE, won, dealt));
      expect(boundAfter('poker', [...history, left])).toBeLessThan(boundAfter('poker', history));
    });
  });

  it('costs as much as losing the hand in progress and folding the rest, or more', () => {
    check(strength, matches, nets, hands, (me, played, [own, ...others], dealt) => {
      const history = drawnPokerLadder({ me }, played, 'history');
      const muAfter = (result) => rated('poker', [...history, result]).of(ME).skill.mu;
      const left = leaving(chipResult(POKER_TABLE, [own, ...others], dealt));
      const stayed = chipResult(POKER_TABLE, [own - 100 - (120 - dealt) / 2, ...others]);
      expect(muAfter(left)).toBeLessThanOrEqual(muAfter(stayed) + 1e-9);
    });
  });

  it('rates a poker player below staying, then and after any later matches, at any table', () => {
    const table = fc.constantFrom(POKER_TABLE, [ME, agent('new'), agent('newer'), ...POKER_TABLE.slice(3)]);
    const matchesWithHouse = fc
      .array(nets, { maxLength: 5 })
      .map((each) => each.map((won) => chipResult(POKER_TABLE, won)));
    check(matchesWithHouse, table, nets, matchesWithHouse, (earlier, seats, won, later) => {
      const boundWith = (result) => boundAfter('poker', [...earlier, result, ...later]);
      const stayed = chipResult(seats, won);
      expect(boundWith(leaving(stayed))).toBeLessThan(boundWith(stayed));
    });
  });

  it("takes nothing from the poker ratings of the leaver's later opponents", () => {
    const [even, rival] = [Array(6).fill(0), agent('rival')];
    const earlier = chipResult([rival, ...POKER_TABLE.slice(1)], even);
    const meeting = chipResult([ME, rival, ...POKER_TABLE.slice(2)], even);
    expect(boundAfter('poker', [leaving(earlier), meeting])).toBe(boundAfter('poker', [earlier, meeting]));
  });

  it('never lifts a Qualifier rating above what it was, or above staying to come last', () => {
    check(fc.integer({ min: -60, max: 50 }), matches, fc.integer({ min: 1, max: 5 }), (me, played, place) => {
      const history = drawnQualifierLadder({ me }, played, 'history');
      const finishing = (own) =>
        QUALIFIER_TABLE.map((entrant, seat) =>
          seatOf(entrant, { place: seat === 0 ? own : seat + Number(seat >= own) }),
        );
      const left = boundAfter('qualifier', [...history, leaving(finishing(place))]);
      expect(left).toBeLessThanOrEqual(boundAfter('qualifier', history));
      expect(left).toBeLessThanOrEqual(boundAfter('qualifier', [...history, finishing(5)]));
    });
  });
});

it('a match with a free key in it counts only where entry is open', () => {
  const result = chipResult(
    [ME, { ...agent('feeder'), owned: false }, ...POKER_TABLE.slice(2)],
    [900, -900, 0, 0, 0, 0],
  );
  expect(rated('poker', [result], 'open').of(ME).matches).toBe(1);
  expect(rated('poker', [result], 'owned').all()).toEqual(new Ratings('poker', 'owned').all());
});

it("only an agent's newest version is ranked, even if an older one is better and finishes later", () => {
  const played = (version, net) =>
    chipResult([agent('me', version), ...POKER_TABLE.slice(1)], [net, -net, 0, 0, 0, 0]);
  const ranked = rated('poker', [played(2, -50), played(1, 50)]).ranked();
  expect(ranked.filter(({ agentId }) => agentId)).toMatchObject([{ version: 2 }]);
});

it('a house style that holds several seats has played one match', () => {
  const table = [ME, house('hunter'), house('hunter')];
  const result = table.map((entrant, seat) => seatOf(entrant, { place: seat + 1 }));
  expect(rated('qualifier', [result]).of(house('hunter')).matches).toBe(1);
});

describe('the draw', () => {
  it('seats everyone once at a full table, apart from the rest of their owner and with half of it the house', () => {
    check(fc.array(fc.constantFrom(...'abcde'), { maxLength: 20 }), fc.string(), (owners, seed) => {
      const waiting = owners.map((owner) => ({ owner }));
      const tables = drawTables(waiting, Seed.from(seed).stream());
      const seated = tables.flat().filter((seat) => seat.owner);
      expect([seated.length, new Set(seated).size]).toEqual([owners.length, owners.length]);
      for (const table of tables) {
        expect(new Set(table.map((seat) => seat.owner ?? seat)).size).toBe(6);
        expect(table.filter((seat) => seat.owner).length).toBeLessThanOrEqual(3);
      }
    });
  });

  it('gives the first in the queue every seat and every opponent', () => {
    const waiting = [...'abcdef'].map((owner) => ({ owner }));
    const random = Seed.from('draw').stream();
    const tables = Array.from({ length: 100 }, () =>
      drawTables(waiting, random).find((table) => table.includes(waiting[0])),
    );
    expect(new Set(tables.map((table) => table.indexOf(waiting[0]))).size).toBe(6);
    expect(new Set(tables.flat()).size).toBe(waiting.length + HOUSE_POLICIES.length);
  });
});
