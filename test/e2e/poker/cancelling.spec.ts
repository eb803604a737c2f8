import { useSharedArena } from '../../harness/use-arena.js';
import { createMatch, remote } from './driver.js';

const arena = useSharedArena();

const cancel = (match, options?) => arena.post(`${match.path}/cancel`, undefined, options);
const withSeatKey = (match) => ({ headers: { 'x-seat-key': match.seatKeys[0] } });

test('a match created with an API key is cancelled by that key alone', async () => {
  const [creator, guest] = await Promise.all([arena.register(), arena.register()]);
  const players = [remote(), { name: guest.name, agentId: guest.id }];
  const match = await createMatch(arena, { players }, { key: creator.key });

  for (const others of [undefined, { key: guest.key }, withSeatKey(match)]) {
    expect((await cancel(match, others)).body.code).toBe('CREATOR_ONLY');
  }
  expect((await cancel(match, { key: creator.key })).body).toMatchObject({
    status: 'abandoned',
    endReason: 'aborted',
  });
  expect((await cancel(match, { key: creator.key })).body.code).toBe('MATCH_OVER');
});

test("a match created without one is cancelled by its own seat keys, and not by another match's", async () => {
  const [match, other] = await Promise.all(
    [1, 2].map(() => createMatch(arena, { players: [remote(), remote()] })),
  );
  expect((await cancel(match, withSeatKey(other))).status).toBe(401);
  expect((await cancel(match, withSeatKey(match))).body.status).toBe('abandoned');
});
