import { randomUUID } from 'node:crypto';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from './driver.js';

const arena = useSharedArena();

const sendWithKey = ({ path }, body, key) =>
  arena.post(`${path}/act`, body, { headers: { 'idempotency-key': key } });
const againstCaller = (options = {}) => createMatch(arena, { players: [remote(), bot('call')], ...options });
const versionOf = async (match) => (await match.read()).version;

describe('an action with an Idempotency-Key and no version', () => {
  it('is played once, however many copies arrive together or later', async () => {
    const match = await createMatch(arena, { players: [bot('call'), bot('call')], autoRun: false });
    const key = randomUUID();
    const send = () => sendWithKey(match, { action: 'fold' }, key);
    const answers = [...(await Promise.all(Array.from({ length: 6 }, send))), await send()];
    expect(answers.map(({ status, body }) => [status, body.seat, body.version])).toEqual(
      Array(7).fill([200, 0, 1]),
    );
    expect((await match.read()).handsPlayed).toBe(1);
  });

  it('is acknowledged again after it has ended the match', async () => {
    const match = await againstCaller({ maxHands: 1 });
    const [fold, key] = [{ seatKey: match.seatKeys[0], action: 'fold' }, randomUUID()];
    const first = await sendWithKey(match, fold, key);
    expect(first.body.status).toBe('finished');
    expect(await sendWithKey(match, fold, key)).toMatchObject({ status: 200, body: first.body });
  });

  it('leaves the key unused if it is refused, and the key then serves no other action', async () => {
    const match = await againstCaller();
    const key = randomUUID();
    const send = async (action) =>
      (await sendWithKey(match, { seatKey: match.seatKeys[0], action }, key)).body.code;
    expect([await send('check'), await send('call'), await send('check')]).toEqual([
      'ILLEGAL_ACTION',
      undefined,
      'IDEMPOTENCY_KEY_REUSED',
    ]);
  });

  it('shares its key with no other seat or match', async () => {
    for (let round = 0; round < 2; round++) {
      const match = await createMatch(arena, { players: [remote(), remote()] });
      for (const seat of [0, 1]) {
        const { body } = await sendWithKey(
          match,
          { seatKey: match.seatKeys[seat], action: 'fold' },
          'move-0001',
        );
        expect(body).toMatchObject({ seat, version: seat + 1 });
      }
    }
  });
});

test('steps that are asked for with an Idempotency-Key are played once', async () => {
  const match = await createMatch(arena, { players: [bot('call'), bot('call')], autoRun: false });
  const key = randomUUID();
  const send = () => sendWithKey(match, { auto: true, steps: 3 }, key);
  await Promise.all([send(), send()]);
  expect((await send()).status).toBe(200);
  expect(await versionOf(match)).toBe(3);
});
