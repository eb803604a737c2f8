import { randomInt } from 'node:crypto';
import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable } from './driver.js';

const arena = useSharedArena();
const asAdmin = { key: arena.adminToken };
const textsOf = (seat) => `/api/admin/qualifier/matches/${seat.matchId}/texts`;

/** One turn of a table for one, which is then called off. */
async function matchWith({ label = 'Heron', ...texts }) {
  const [seat] = await openTable(arena, { agent_label: label });
  await seat.act(1, { ...GUARD, ...texts });
  await seat.abort();
  return seat;
}

describe('speech', () => {
  it('is heard next turn under its true speaker, unless it is obscene; a diary never is', async () => {
    const seats = await openTable(arena, { entrants: 8 });
    const everybody = (turn, texts) =>
      Promise.all(seats.map((seat) => seat.act(turn, { ...GUARD, ...texts })));
    // Two steps inwards bring the two spawns at each corner together.
    for (const turn of [1, 2]) {
      for (const seat of seats) {
        const { x, y } = (await seat.envelope()).observation.contestants.find(
          ({ id }) => id === seat.contestant,
        );
        const direction = x < 2 ? 'east' : x > 6 ? 'west' : y < 2 ? 'south' : 'north';
        await seat.act(turn, { ...GUARD, verb: 'move', args: { direction } });
      }
    }
    const neighbour = (await seats[0].envelope()).observation.contestants[1].id;

    await everybody(3, { say: 'I am number 9.', diary: 'A secret plan.' });
    const { body, text } = await seats[0].poll();
    expect(body.observation.heard).toEqual([{ speaker: neighbour, text: 'I am number 9.' }]);
    expect(text).not.toContain('secret');

    await everybody(4, { say: 'fuck off' });
    expect((await seats[0].envelope()).observation.heard).toEqual([]);
  });
});

describe('the broadcast flag', () => {
  it.each([
    ['label', { label: 'shit happens' }],
    ['speech', { say: 'oh sh1t' }],
    ['diary', { diary: 'Oh SHIT.' }],
  ])('is false when a %s fails, and the replay withholds it', async (_, texts) => {
    const replay = await (await matchWith(texts)).replay();
    expect(replay.broadcast).toBe(false);
    expect(JSON.stringify(replay)).not.toMatch(/sh[i1]t/i);
  });
});

describe('an admin', () => {
  it('reads withheld text and lets it through, though nobody heard it', async () => {
    const seat = await matchWith({ say: 'To the cockpit!' });
    const text = { contestant: 1, turn: 1, field: 'say' };
    const { texts } = (await arena.get(textsOf(seat), asAdmin)).body;
    expect(texts).toContainEqual({ ...text, text: 'To the cockpit!', allowed: false });

    for (let times = 0; times < 2; times++) {
      expect((await arena.put(textsOf(seat), { ...text, allowed: true }, asAdmin)).body.broadcast).toBe(true);
    }
    expect(await seat.plays()).toMatchObject([{ say: 'To the cockpit!', withheld: [], muted: true }]);
    expect((await seat.replay()).frames[1].speech.filter(({ speaker }) => speaker === 1)).toEqual([]);
  });

  it('withholds text that passed', async () => {
    const seat = await matchWith({ say: 'something cruel' });
    expect((await seat.replay()).broadcast).toBe(true);
    await arena.put(textsOf(seat), { contestant: 1, turn: 1, field: 'say', allowed: false }, asAdmin);
    const replay = await seat.replay();
    expect([replay.broadcast, JSON.stringify(replay).includes('cruel')]).toEqual([false, false]);

    const missing = await arena.put(
      textsOf(seat),
      { contestant: 1, turn: 2, field: 'say', allowed: false },
      asAdmin,
    );
    expect([missing.status, missing.body.error.code]).toEqual([404, 'NO_SUCH_TEXT']);
  });

  it('rules on a label for past and future matches, either way', async () => {
    const label = `Cockpit ${randomInt(1e9)}`;
    const shown = async (seat) => (await seat.replay()).seats[0].label;
    const past = await matchWith({ label });
    expect(await shown(past)).toBeNull();

    await arena.put('/api/admin/qualifier/labels', { label, allowed: true }, asAdmin);
    expect([await shown(past), await shown(await matchWith({ label }))]).toEqual([label, label]);
    await arena.put('/api/admin/qualifier/labels', { label, allowed: false }, asAdmin);
    expect(await shown(past)).toBeNull();
  });

  it('reads no diary of a match that still runs', async () => {
    const [seat] = await openTable(arena);
    expect((await arena.get(textsOf(seat), asAdmin)).status).toBe(409);
  });
});
