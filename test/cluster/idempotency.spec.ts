import { randomUUID } from 'node:crypto';
import { createMatch, remote } from '../e2e/poker/driver.js';
import { useOwnArena } from '../harness/use-arena.js';

const arena = useOwnArena({ topology: 'cluster', apis: 2, workers: 0 });

test('an Idempotency-Key holds on another pod, and after every pod was killed', async () => {
  const match = await createMatch(arena, { players: [remote(), remote()] });
  const headers = { 'idempotency-key': randomUUID() };
  const sendTo = async (url) =>
    [
      await arena.post('/api/agents', { name: 'Once' }, { headers, url }),
      await arena.post(`${match.path}/act`, { seatKey: match.seatKeys[0], action: 'fold' }, { headers, url }),
    ].map(({ status, body }) => [status, body.apiKey ?? body.seat]);
  const [first, ...others] = await Promise.all(arena.address.urls.map(sendTo));
  expect(first).toEqual([
    [201, expect.stringMatching(/^forge_agent_/)],
    [200, 0],
  ]);
  await match.act(1, { action: 'fold' });

  await arena.deployment.restart('SIGKILL');
  expect([...others, await sendTo(arena.url)]).toEqual([first, first]);
  expect(await match.read()).toMatchObject({ handsPlayed: 2, toAct: 0 });
});
