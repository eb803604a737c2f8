import { createHash } from 'node:crypto';
import { bot, createMatch, leaderboardEntry, remote, rosterEntry } from '../e2e/poker/driver.js';
import { uniqueName } from '../harness/arena-client.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 1, workers: 2 });

jest.setTimeout(240_000);

const COUNTER = `export function decide({ legalActions }, { memory }) {
  memory.turns = (memory.turns ?? 0) + 1;
  if (memory.turns % 50 === 0) console.log(memory.turns);
  const { action, min } = legalActions[(memory.turns + Math.floor(Math.random() * 2)) % legalActions.length];
  return { action, amount: min };
}`;

const TABLES = [
  { maxHands: 12_000, players: () => [bot('random'), bot('tight'), bot('call')] },
  { maxHands: 600, players: () => [{ name: uniqueName(), source: COUNTER }, bot('random')] },
];

/** Both tables under new names. They start without waiting for their ends. */
const startTables = () =>
  Promise.all(
    TABLES.map(async ({ maxHands, players }) => {
      const request = { players: players(), maxHands, rebuyOnBust: true, seed: 'workers', autoRun: false };
      const match = await createMatch(arena, request);
      return { ...match, asked: match.auto() };
    }),
  );

/** All that came of a match, with its names taken out. */
async function outcomeOf(match) {
  await match.asked;
  const { standings } = await match.ended();
  const names = standings.map(({ name }) => name);
  const { logs, decisions } = await match.logs(0);
  const phh = (await arena.get(`${match.path}/replay`, { query: { format: 'phh' } })).text;
  return {
    standings: standings.map(({ net, buyIns }) => [net, buyIns]),
    hands: createHash('sha256')
      .update(phh.replace(/^players = .*$/gm, ''))
      .digest('hex'),
    statistics: await Promise.all(
      names.map(async (name) => ({ ...(await rosterEntry(arena, name)), name: '' })),
    ),
    ranked: await Promise.all(
      names.map(async (name) => ({ ...(await leaderboardEntry(arena, name)), name: '', rank: 0 })),
    ),
    logs,
    decisions,
  };
}

let onTwoWorkers;
beforeAll(async () => {
  onTwoWorkers = await Promise.all((await startTables()).map(outcomeOf));
});

test('a worker killed in mid-match changes no hand, result, statistic or log, and one worker plays as two do', async () => {
  const [first, second] = arena.deployment.workers;
  await second.stop();
  const matches = await startTables();
  await eventually(
    async () => (await Promise.all(matches.map((match) => match.read()))).every(({ version }) => version > 0),
    {
      everyMs: 5,
    },
  );
  await first.stop('SIGKILL');
  const cutShort = await Promise.all(matches.map((match) => match.read()));
  expect(cutShort.map(({ status }) => status)).toContain('running');

  await second.start();
  expect(await Promise.all(matches.map(outcomeOf))).toEqual(onTwoWorkers);
  expect(onTwoWorkers.map(({ statistics }) => statistics[0].hands)).toEqual([12_000, 600]);
});

test('with no worker, a remote seat still plays quick policies, and other matches wait for one', async () => {
  await Promise.all(arena.deployment.workers.map((worker) => worker.stop()));
  const byRest = await createMatch(arena, { players: [remote(), bot('call')] });
  expect((await byRest.act(0, { action: 'call' })).status).toBe(200);
  const waiting = await createMatch(arena, { players: [bot('call'), bot('call')] });
  expect(waiting).toMatchObject({ status: 'running', version: 0, advancing: true });

  await arena.deployment.workers[0].start();
  expect((await waiting.ended()).status).toBe('finished');
});
