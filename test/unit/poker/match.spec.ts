import fc from 'fast-check';
import { decodeHands, DEFAULT_STAKES } from '#libs/holdem';
import { POLICY_NAMES } from '#libs/holdem-bots';
import { changeOf } from '../../../src/games/poker/match/change.js';
import { Match } from '../../../src/games/poker/match/match.js';
import { placingsOf } from '../../../src/games/poker/match/placing.js';

function open(seats, table = {}, rest = {}) {
  const names = seats.map((_, seat) => `Seat ${seat}`);
  const setup = {
    kind: 'practice',
    createdAt: 0,
    autoRun: true,
    actionTimeoutSeconds: 10,
    aliases: false,
    table: { ...DEFAULT_STAKES, names, seed: 'unit', ...table },
    seats: seats.map((policy, seat) => ({ name: `name ${seat}`, kind: policy ? 'bot' : 'remote', policy })),
    ...rest,
  };
  return Match.open('id', setup, [], []);
}

/** Plays to the end, storing and reading the match again after every so many moves. */
function playInSlices(match, movesPerSlice) {
  const rows = [];
  const hands = {};
  while (match.status === 'running') {
    for (let move = 0; move < movesPerSlice && match.isAdvancing; move++) match.playBuiltIn();
    const change = changeOf(match, 0);
    rows.push(...change.handRows);
    for (const { name, counters } of JSON.parse(change.journal) ?? []) {
      hands[name] = (hands[name] ?? 0) + (counters?.hands ?? 0);
    }
    match = new Match(change.next);
  }
  const records = rows.flatMap((row) => decodeHands(row.hands, match.table.config.names));
  return {
    records,
    hands,
    placings: placingsOf(match),
    checkpoints: rows.flatMap((row) => row.checkpoint ?? []),
  };
}

it('where slices end has no bearing on hands, counts, checkpoints or places', () => {
  const policies = fc.array(fc.constantFrom(...POLICY_NAMES.filter((name) => name !== 'equity')), {
    minLength: 2,
    maxLength: 5,
  });
  const tables = fc.record({
    seed: fc.string(),
    rebuyOnBust: fc.boolean(),
    maxHands: fc.constantFrom(7, 110),
  });
  fc.assert(
    fc.property(policies, tables, fc.integer({ min: 1, max: 40 }), (seats, table, movesPerSlice) => {
      expect(playInSlices(open(seats, table), movesPerSlice)).toEqual(
        playInSlices(open(seats, table), Infinity),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

describe('places', () => {
  it('are shared by seats that cannot be told apart', () => {
    const { placings } = playInSlices(open(['fold', 'fold', 'fold'], { maxHands: 3 }), Infinity);
    expect(placings.map(({ place }) => place)).toEqual([1, 1, 1]);
  });

  it('among busted seats go by how long they lasted', () => {
    const { placings } = playInSlices(open(Array(6).fill('random'), { maxHands: 0 }), Infinity);
    const lasted = placings.toSorted((one, other) => one.place - other.place).map(({ hands }) => hands);
    expect(lasted).toEqual(lasted.toSorted((one, other) => other - one));
    expect(new Set(lasted).size).toBeGreaterThan(1);
  });

  it('put a seat that walked away last, whatever it had won', () => {
    const scenario = {
      holeCards: [
        ['As', 'Ad'],
        ['7c', '2d'],
      ],
      board: ['3h', '4c', '9h', 'Th', 'Jc'],
    };
    const match = open([undefined, 'call'], { scenario, rebuyOnBust: true });
    match.playSent({ action: 'allin' }, 0);
    while (match.status === 'running') {
      if (match.isAdvancing) match.playBuiltIn();
      else match.expire();
    }
    expect(placingsOf(match)).toMatchObject([{ net: 1000, place: 2, walkedAway: true }, { place: 1 }]);
  });
});

it('a rated match shows its names only once it has ended, and adds nothing to the practice figures', () => {
  const match = open(['call', 'fold'], { maxHands: 2 }, { kind: 'rated', aliases: true });
  expect(match.table.standings().map(({ name }) => name)).toEqual(['Seat 0', 'Seat 1']);
  const { placings, hands } = playInSlices(match, 1);
  expect([placings.map(({ name }) => name), hands]).toEqual([['name 0', 'name 1'], {}]);
});

it("counts a policy's seat that was played by hand for no policy", () => {
  const match = open(['tight', 'tight'], {}, { autoRun: false });
  match.playSent({ action: 'fold' }, 0);
  expect(JSON.parse(changeOf(match, 0).journal).filter(({ kind }) => kind === 'policy')).toHaveLength(1);
});
