import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { isOver, observe, resolveTurn, startMatch } from '#libs/qualifier-kernel';
import { Difference } from '../../../src/cli/verify/difference.js';
import { verifyReplay } from '../../../src/cli/verify/verify-replay.js';
import { kernelTurnsOf } from '../../../src/games/qualifier-door/history/public-views.js';
import { runArena } from '../../harness/command.js';
import { ARENA_COMMAND } from '../../harness/deployment.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch } from '../poker/driver.js';
import { openTable } from '../qualifier/driver.js';
import { singleChanges, withChange } from './changes.js';
import { POKER, QUALIFIER } from './played-replays.js';

const arena = useSharedArena();
const folder = mkdtempSync(join(tmpdir(), 'arena-verify-'));
const replays = {};

beforeAll(() =>
  Promise.all(
    Object.entries({ ...POKER, ...QUALIFIER }).map(
      async ([kind, play]) => (replays[kind] = await play(arena)),
    ),
  ),
);
afterAll(() => rmSync(folder, { recursive: true }));

const CHECKED_IN_POKER =
  /^(hands|standings|handsPlayed|status|seed$|salt|seedHash|playHash|seats\.N\.(name|seat))/;
const CHECKED_IN_QUALIFIER =
  /^(frames|placings|turns_played|status|seed|salt|floor|seats\.N\.contestant|turns(\.N(\.turn|\.plays(\.N(\.(contestant|action.*|forfeit))?)?)?)?$)/;

describe.each([
  ...Object.keys(POKER).map((kind) => ['poker', kind, CHECKED_IN_POKER, 250]),
  ...Object.keys(QUALIFIER).map((kind) => ['Qualifier', kind, CHECKED_IN_QUALIFIER, 60]),
])('a %s match %s', (_, kind, checked, numRuns) => {
  it('is accepted', () => {
    const { seedHash, seed_hash } = replays[kind];
    expect(verifyReplay(replays[kind])).toContainEqual(['Seed hash', seedHash ?? seed_hash]);
  });

  it('is rejected with any one card, action or result changed', () => {
    function isRejected({ path, value }) {
      try {
        verifyReplay(withChange(replays[kind], path, value));
        return false;
      } catch (error) {
        return error instanceof Difference;
      }
    }
    fc.assert(fc.property(singleChanges(replays[kind], checked), isRejected), {
      seed: 1,
      numRuns,
      endOnFailure: true,
    });
  });
});

test('the matches are of the kinds that their names claim', () => {
  const some = (kind, holds) => expect(replays[kind].hands.some(holds)).toBe(true);
  some('with rebuys and side pots', ({ pots }) => pots.length > 1);
  some('whose blinds outgrow the stacks', ({ actions }) => actions.length === 0);
  expect(replays['with rebuys and side pots'].standings.some(({ buyIns }) => buyIns > 1000)).toBe(true);
  expect(replays['abandoned by its only remote seat'].endReason).toBe('walked-away');
  expect(replays['aborted in the middle of a hand']).toMatchObject({ endReason: 'aborted', handsPlayed: 2 });
  expect(replays['with a forfeit'].placings.at(-1).cause).toBe('forfeit');
  expect(replays.aborted).toMatchObject({ status: 'aborted', turns_played: 3 });
});

test('a resized raise that leaves a legal hand with the same result is caught by the play hash', () => {
  const replay = replays['with raise upon raise'];
  expect(() => verifyReplay(withChange(replay, ['hands', 0, 'actions', 0, 'amount'], 80))).toThrow(
    /^playHash: /,
  );
});

test('an amount that was added to a fold is named', () => {
  const changed = withChange(replays['with raise upon raise'], ['hands', 0, 'actions', 3, 'amount'], 500);
  expect(() => verifyReplay(changed)).toThrow(
    'hand 1, actions[3].amount: the replay has 500 where nothing belongs.',
  );
});

test('a changed Qualifier action is named in its own turn, and not where it first makes another illegal', () => {
  const replay = replays['played out'];
  const index = replay.turns[0].plays.findIndex(({ action }) => action.verb === 'move');
  const changed = withChange(replay, ['turns', 0, 'plays', index, 'action'], { verb: 'wait', args: {} });
  expect(() => verifyReplay(changed)).toThrow(/^frame of turn 1, contestants\[\d\]\.[xy]: /);
});

test('no two legal Qualifier actions leave the same events, so frames need no play hash beside them', () => {
  const { seed, turns } = replays['played out'];
  let match = startMatch(seed);
  for (const plays of kernelTurnsOf(turns)) {
    for (const [index, { contestant }] of plays.entries()) {
      const traces = observe(match, contestant).legal_actions.map((action) =>
        JSON.stringify(resolveTurn(match, withChange(plays, [index, 'action'], action)).events),
      );
      expect(new Set(traces).size).toBe(traces.length);
    }
    match = resolveTurn(match, plays);
  }
  expect(isOver(match)).toBe(true);
});

test('a Qualifier match that was aborted before its first turn is accepted', async () => {
  const [seat] = await openTable(arena, { entrants: 2 });
  await seat.abort();
  expect(verifyReplay(await seat.replay())).toContainEqual(['Turns', '0, then aborted']);
});

test('a value of any depth is quoted briefly', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(() => verifyReplay({ ...replays['from a scenario'], handsPlayed: deep })).toThrow(
    /^handsPlayed: .{1,200}$/,
  );
});

test('a replay from a later release says so, and fields that one adds do no harm', () => {
  const replay = replays['from a scenario'];
  expect(() => verifyReplay({ ...replay, rulesVersion: 99 })).toThrow(
    'rulesVersion: 99 needs a later release',
  );
  expect(verifyReplay(withChange(replay, ['hands', 0, 'rake'], 0))).toEqual(verifyReplay(replay));
});

describe('arena verify', () => {
  function verifyText(name, text) {
    writeFileSync(join(folder, name), text);
    return runArena(['verify', name], { cwd: folder });
  }

  it('accepts both games, also indented, with CRLF and a byte-order mark', async () => {
    const asSaved = (replay) => `\uFEFF${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`;
    const poker = await verifyText('poker.json', asSaved(replays['from a scenario']));
    expect(poker).toMatchObject({ status: 0, stderr: '' });
    expect(poker.stdout).toMatch(/^Verified.*Hands +3\n.*Scenario/s);
    const qualifier = await verifyText('qualifier.json', asSaved(replays.aborted));
    expect(qualifier).toMatchObject({ status: 0, stdout: expect.stringContaining('3, then aborted') });
  });

  it('checks a replay that is too long for its heap, from a pipe, with the hands before the seed', async () => {
    const players = Array.from({ length: 9 }, () => bot('fold'));
    const match = await createMatch(arena, { players, maxHands: 5000, rebuyOnBust: true });
    await match.ended();
    const { hands, ...rest } = await (await fetch(`${arena.url}${match.path}/replay`)).json();
    const input = JSON.stringify({ hands, ...rest }, null, 1);
    const script = 'cat | "$0" --max-old-space-size=32 "$1" verify /dev/stdin';
    expect(execFileSync('sh', ['-c', script, process.execPath, ARENA_COMMAND], { input }).toString()).toMatch(
      /Hands +5000\n/,
    );
  });

  it('exits with 1 and names the first difference', async () => {
    const replay = replays['from a scenario'];
    const [card, other] = replay.hands[1].board;
    const changed = withChange(
      withChange(replay, ['hands', 1, 'board', 0], other),
      ['standings', 0, 'net'],
      1,
    );
    expect(await verifyText('changed.json', JSON.stringify(changed))).toEqual({
      status: 1,
      stdout: '',
      stderr: `Not verified. hand 2, board[0]: the replay has "${other}" where "${card}" belongs.\n`,
    });
  });

  it.each([
    ['a saved refusal', '{"error": "The replay waits.", "code": "MATCH_RUNNING"}', /this is no replay/],
    ['an empty file', '', /is not valid JSON/],
    ['two lists of hands', '{"hands": [], "hands": []}', /hands: .* more than once/],
    ['a download that broke off', '{"game": "poker", "hands": [', /is not valid JSON/],
  ])('explains %s', async (name, text, message) => {
    expect(await verifyText(name, text)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});
