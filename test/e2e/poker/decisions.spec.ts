import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from './driver.js';

const arena = useSharedArena();

const read = (match, hand, options?) => arena.get(`${match.path}/hands/${hand}/decisions`, options);
const keyed = (match, seat) => ({ headers: { 'x-seat-key': match.seatKeys[seat] } });

test('an ended match gives everybody the views that a seat was sent', async () => {
  const players = [bot('random'), remote(), bot('pressure')];
  const match = await createMatch(arena, { players, maxHands: 6, ante: 3, rebuyOnBust: true });
  const sent = (await match.play(1)).filter(({ toAct }) => toAct === 1);

  const rebuilt = [];
  for (const { handNumber, actions } of (await match.replay()).hands) {
    const { decisions } = (await read(match, handNumber)).body;
    expect(decisions).toEqual(
      actions.map((action) => ({ ...action, view: expect.any(Object), randomKey: null, calls: null })),
    );
    rebuilt.push(...decisions.filter(({ seat }) => seat === 1).map(({ view }) => view));
  }
  expect(sent.length).toBeGreaterThan(0);
  expect(rebuilt).toEqual(sent.map((view) => ({ ...view, version: undefined, deadlineAt: undefined })));
});

test("a running match gives a seat's views to its key alone, and so does a hand that was broken off", async () => {
  const match = await createMatch(arena, { players: [remote(), remote()], maxHands: 5 });
  await match.act(0, { action: 'fold' });
  const { holeCards } = await match.view(1);
  await match.act(1, { action: 'call' });
  await match.act(0, { action: 'check' });
  const opened = async (hand, options?) =>
    (await read(match, hand, options)).body.decisions.map(({ view }) => view && view.holeCards);

  expect(await opened(1)).toEqual([null]);
  expect(await opened(1, keyed(match, 1))).toEqual([null]);
  expect(await opened(2, { key: (await arena.register()).key })).toEqual([null, null]);
  expect(await opened(2, keyed(match, 1))).toEqual([holeCards, null]);
  expect((await read(match, 2, { headers: { 'x-seat-key': 'typo' } })).body.code).toBe('INVALID_SEAT_KEY');
  for (const hand of [0, 3, 'x']) expect((await read(match, hand)).body.code).toBe('HAND_NOT_FOUND');

  await match.abort();
  expect(await opened(1)).toEqual([expect.any(Array)]);
  expect(await opened(2)).toEqual([null, null]);
});
