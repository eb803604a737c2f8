import { POLICY_NAMES } from '#libs/holdem-bots';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from './driver.js';

const arena = useSharedArena();

/** Its play depends on its memory and its randomness, and it logs each decision. */
const MOODY = `export function decide({ legalActions }, { memory }) {
  memory.turns = (memory.turns ?? 0) + 1;
  console.log(memory.turns);
  const { action, min } = legalActions[Math.floor(Math.random() * memory.turns) % Math.min(legalActions.length, 3)];
  return { action, amount: min };
}`;

async function stepThrough(request, steps) {
  const match = await createMatch(arena, { ...request, autoRun: false });
  while ((await match.auto(steps)).body.status === 'running');
  return match;
}

describe('the same seed and players give the same hands', () => {
  it('at once and step by step, for the built-in policies', async () => {
    const players = POLICY_NAMES.slice(1).map((policy) => bot(policy));
    const request = { players, seed: 'same', maxHands: 6, rebuyOnBust: true };
    const atOnce = await (await createMatch(arena, request)).replay();
    expect((await (await stepThrough(request, 17)).replay()).hands).toEqual(atOnce.hands);
    const otherSeed = await (await createMatch(arena, { ...request, seed: 'other' })).replay();
    expect(otherSeed.hands).not.toEqual(atOnce.hands);
  });

  it('for submitted code, whose memory and log last from slice to slice', async () => {
    const players = [{ name: 'moody', source: MOODY }, bot('call'), bot('equity')];
    const request = { players, seed: 'same', maxHands: 8, rebuyOnBust: true };
    const [atOnce, stepped] = await Promise.all([createMatch(arena, request), stepThrough(request, 3)]);
    const { hands } = await atOnce.replay();
    expect((await stepped.replay()).hands).toEqual(hands);

    const turns = hands.flatMap(({ actions }) => actions).filter(({ seat }) => seat === 0);
    const { logs, decisions, faults } = await stepped.logs(0);
    expect([decisions, faults]).toEqual([turns.length, {}]);
    expect(logs.map(({ text }) => Number(text))).toEqual(turns.map((_, index) => index + 1));
  });

  it('whether a policy answers inside a request or on a worker', async () => {
    const request = { seed: 'same', maxHands: 5, rebuyOnBust: true };
    const opponents = [bot('opponent-model'), bot('gto-lite')];
    const byRest = await createMatch(arena, { ...request, players: [remote('caller'), ...opponents] });
    await byRest.play(0);
    const byWorker = await createMatch(arena, { ...request, players: [bot('call', 'caller'), ...opponents] });
    expect((await byRest.replay()).hands).toEqual((await byWorker.replay()).hands);
  });
});

it('opponent-model carries its notes to the next match under its token alone', async () => {
  const play = async (seed, memoryToken?) => {
    const players = [{ ...bot('opponent-model', 'model'), memoryToken }, bot('call', 'station')];
    const match = await createMatch(arena, { players, seed, maxHands: 60, rebuyOnBust: true });
    return { token: match.seats[0].memoryToken, hands: (await match.replay()).hands };
  };
  const [first, fresh] = await Promise.all([play('lesson'), play('exam')]);
  const [taught, stranger] = await Promise.all([play('exam', first.token), play('exam')]);
  expect(taught.token).toBe(first.token);
  expect(stranger.hands).toEqual(fresh.hands);
  expect(taught.hands).not.toEqual(fresh.hands);
});

it('code that fails loses only its decision, and its log keeps text that a database would refuse', async () => {
  const source = `export function decide() { console.log('a\\0b\\ud800'); throw new Error('no\\0pe\\udc00'); }`;
  const match = await createMatch(arena, { players: [{ name: 'broken', source }, bot('call')], maxHands: 1 });
  expect((await match.replay()).hands[0].actions).toMatchObject([{ seat: 0, action: 'fold' }]);
  expect(await match.logs(0)).toMatchObject({
    faults: { error: 1 },
    logs: [
      { kind: 'log', text: 'a\ufffdb\ufffd' },
      { kind: 'error', text: expect.stringContaining('no\ufffdpe') },
    ],
  });
});

it('a short match ends while long matches and a slow agent play on', async () => {
  const start = async (request) => {
    const match = await createMatch(arena, {
      ...request,
      maxHands: 100_000,
      rebuyOnBust: true,
      autoRun: false,
    });
    const hangUp = new AbortController();
    const asked = arena
      .post(`${match.path}/act`, { auto: true }, { signal: hangUp.signal })
      .catch(() => undefined);
    await arena.get(`${match.path}/timeline`, { query: { cursor: '1.1', wait: 30 } });
    hangUp.abort();
    await asked;
    return match;
  };
  const slow = `export function decide() { for (let turn = 0; turn < 2e6; turn++); return { action: 'fold' }; }`;
  const hogs = await Promise.all([
    start({
      players: [{ name: 'slow', source: slow }, bot('call')],
      agentLimits: { decideTimeoutMs: 30_000 },
    }),
    ...Array.from({ length: 10 }, () => start({ players: [bot('equity'), bot('equity')] })),
  ]);
  const short = await createMatch(arena, { players: [bot('random'), bot('call')] });
  expect((await short.ended()).status).toBe('finished');
  const aborted = await Promise.all(hogs.map((hog) => hog.abort()));
  expect(aborted.map(({ body }) => [body.endReason, body.version > 0])).toEqual(
    hogs.map(() => ['aborted', true]),
  );
});
