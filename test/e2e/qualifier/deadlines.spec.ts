import { setTimeout as sleep } from 'node:timers/promises';
import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable } from './driver.js';

const arena = useSharedArena();

describe('a deadline', () => {
  it('refuses a late action even if no timer has fired', async () => {
    const [seat] = await openTable(arena);
    await seat.closeTurnIn(-1, { timer: false });
    for (const action of [GUARD, { ...GUARD, verb: 'dance' }, {}]) {
      expect(await seat.act(1, action)).toMatchObject({ status: 409, body: { code: 'DEADLINE_PASSED' } });
    }
    expect((await seat.envelope()).turn).toBe(1);
    await seat.abort();
  });

  it('records a wait for a silent seat, and plays the actions that are in', async () => {
    const [prompt, silent] = await openTable(arena, { entrants: 2 });
    await prompt.act(1);
    await prompt.closeTurnIn(0);
    expect(await silent.reach(2)).not.toHaveProperty('last_action_result');
    expect(await silent.act(1)).toMatchObject({ status: 409, body: { code: 'DEADLINE_PASSED' } });
    await silent.abort();
    expect(await prompt.plays()).toMatchObject([{ action: { verb: 'guard' }, missed: false }]);
    expect(await silent.plays()).toMatchObject([{ action: { verb: 'wait' }, missed: true, diary: null }]);
  });

  it.concurrent('comes, and not before its time, for a turn that opened early', async () => {
    const [seat] = await openTable(arena, { turn_deadline_seconds: 3.5 });
    await sleep(300);
    await seat.act(1);
    const { turn, deadline_at } = await seat.reach(2);
    const next = await seat.reach(turn + 1);
    expect(Date.parse(next.deadline_at) - Date.parse(deadline_at)).toBeGreaterThanOrEqual(3500);
    await seat.abort();
  });

  it.concurrent('forfeits a seat that keeps missing it, and the house plays the match out', async () => {
    const [seat] = await openTable(arena, { turn_deadline_seconds: 0.25 });
    const last = await seat.reach(Infinity);
    expect(last.observation.result).toMatchObject({ place: 8, cause: 'forfeit' });
    expect(last).not.toHaveProperty('deadline_at');
    expect(await seat.act(last.turn)).toMatchObject({ status: 409, body: { code: 'SEAT_FINISHED' } });
    const { status, turns_played } = await seat.replay();
    expect([status, turns_played > last.turn]).toEqual(['finished', true]);
  });

  it.concurrent(
    'lets an action that races it be accepted and played, or refused and not played',
    async () => {
      const offsets = [-900, -120, -60, -30, -15, -10, -6, -3, -1, 0, 2, 10];
      const outcomes = await Promise.all(
        offsets.map(async (offsetMs) => {
          const [seat] = await openTable(arena, { entrants: 2, turn_deadline_seconds: 1.5 });
          const { turn, deadline_at } = await seat.envelope();
          await sleep(Math.max(0, Date.parse(deadline_at) + offsetMs - Date.now()));
          const { status } = await seat.act(turn);
          await seat.reach(turn + 1);
          await seat.abort();
          return `${status} ${(await seat.plays())[turn - 1].action.verb}`;
        }),
      );
      expect(outcomes.filter((outcome) => outcome !== '202 guard' && outcome !== '409 wait')).toEqual([]);
      expect(outcomes.at(-1)).toBe('409 wait');
    },
  );
});

describe('a seat that is out', () => {
  it('sees nothing further while the match goes on, and is no longer waited for', async () => {
    const [idler, survivor] = await openTable(arena, { entrants: 2, seed: 'outlast' });
    for (let now = await idler.envelope(); now.phase !== 'finished'; now = await idler.envelope()) {
      const { observation } = await survivor.envelope();
      const self = observation.contestants.find(({ id }) => id === 2);
      const inwards =
        self.x < 2 ? 'east' : self.x > 6 ? 'west' : self.y < 2 ? 'south' : self.y > 6 && 'north';
      await survivor.act(
        now.turn,
        inwards ? { ...GUARD, verb: 'move', args: { direction: inwards } } : GUARD,
      );
      await idler.act(now.turn);
    }
    const out = await idler.poll();
    expect(out.body.observation).toMatchObject({ contestants: [{ id: 1 }], goods: [], standing: [] });
    expect((await arena.get('/api/qualifier/seats', { key: idler.agent.key })).body.seats).toMatchObject([
      { status: 'running', playing: false, place: out.body.observation.result.place },
    ]);
    await survivor.playOut();
    const later = await idler.poll();
    expect([later.text, later.headers.get('etag')]).toEqual([out.text, out.headers.get('etag')]);
  });
});

describe('an aborted match', () => {
  it('ends for everybody at once, without placings', async () => {
    const [seat] = await openTable(arena);
    await seat.act(1);
    const held = seat.reach(3);
    expect((await seat.abort()).body).toMatchObject({ status: 'aborted', rated: false, placings: [] });
    const last = await held;
    expect([last.phase, last.observation.result, last.observation.legal_actions]).toEqual([
      'finished',
      undefined,
      [],
    ]);
    expect((await seat.act(2)).status).toBe(409);
    expect((await seat.abort()).body.error.code).toBe('MATCH_ENDED');
    expect((await seat.replay()).turns).toHaveLength(1);
  });
});
