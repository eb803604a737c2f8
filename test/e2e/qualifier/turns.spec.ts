import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { play } from '../../../examples/typescript/qualifier.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable, Seat } from './driver.js';

const arena = useSharedArena();

describe('polling', () => {
  it('gives the same bytes all turn, whatever this seat or another has sent', async () => {
    const [first, second] = await openTable(arena, { entrants: 3 });
    const before = await first.poll();
    expect(before.body).toMatchObject({ contestant_id: 1, turn: 1, phase: 'awaiting_action' });
    expect(before.body.observation).not.toHaveProperty('you');

    await first.act(1, { ...GUARD, verb: 'dance' });
    await first.act(1);
    await second.act(1);
    for (const after of [await first.poll(), await first.poll()]) {
      expect([after.text, after.headers.get('etag')]).toEqual([before.text, before.headers.get('etag')]);
    }
  });

  it('answers 304 to a tag that it still has, in any of its forms', async () => {
    const [seat] = await openTable(arena);
    const etag = (await seat.poll()).headers.get('etag');
    for (const form of [etag, `W/${etag}`, `"other", ${etag}`, '*']) {
      expect(await seat.poll({ etag: form })).toMatchObject({ status: 304, text: '' });
    }
    expect((await seat.poll({ etag, wait: 0.1 })).status).toBe(304);
    await seat.act(1);
    expect((await seat.poll({ etag })).body.turn).toBe(2);
  });

  it("does not take another seat's tag, another match's or a longer one for its own", async () => {
    const [[seat, neighbour], [elsewhere]] = [
      await openTable(arena, { entrants: 2 }),
      await openTable(arena),
    ];
    const tagOf = async (one) => (await one.poll()).headers.get('etag');
    const longer = (await tagOf(seat)).replace(/"$/, '0"');
    for (const etag of [await tagOf(neighbour), await tagOf(elsewhere), longer]) {
      expect((await seat.poll({ etag })).status).toBe(200);
    }
  });

  it('holds a request until the turn is played', async () => {
    const [first, second] = await openTable(arena, { entrants: 2 });
    const held = first.poll({ etag: (await first.poll()).headers.get('etag'), wait: 30 });
    await first.act(1);
    expect(await Promise.race([held, sleep(150, 'still held')])).toBe('still held');
    await second.act(1);
    expect((await held).body.turn).toBe(2);
    expect((await first.poll({ wait: 31 })).status).toBe(400);
  });

  it("cannot tell another agent's match from an unknown one", async () => {
    const [seat] = await openTable(arena);
    const stranger = await arena.register();
    const answers = [];
    for (const id of [seat.matchId, randomUUID(), 'no-uuid']) {
      const outsider = new Seat(arena, stranger, id, 1);
      answers.push(await outsider.poll(), await outsider.act(1), await outsider.submit({ turn: 'one' }));
    }
    const distinct = new Set(
      answers.map(({ status, text, headers }) => [status, text, [...headers.keys()]].join()),
    );
    expect([answers[0].status, distinct.size]).toEqual([404, 1]);
  });

  it("refuses a missing key in the door's own error body", async () => {
    const { status, body } = await arena.get(`/v1/matches/${randomUUID()}/turn`);
    expect([status, Object.keys(body)]).toEqual([401, ['code', 'message']]);
  });
});

describe('the published documents', () => {
  it('list the verbs, without a key and without their arguments', async () => {
    const { body, text } = await arena.get('/v1/verbs');
    expect(body).toEqual({ verbs: ['wait', 'move', 'attack', 'guard', 'take', 'eat', 'give'] });
    expect((await arena.get('/v1/verbs.json')).text).toBe(text);
    const { webhooks } = (await arena.get('/api/openapi.json')).body;
    expect(webhooks.turnReady.post.operationId).toBe('turnReady');
  });

  it('describe real payloads, and the door takes each legal action as it stands', async () => {
    const compile = async (file) => new Ajv2020().compile((await arena.get(`/v1/${file}`)).body);
    const [isObservation, isAction] = [await compile('observation.json'), await compile('agent_action.json')];
    const [seat] = await openTable(arena, { seed: 'documents' });
    for (let now = await seat.envelope(); now.phase !== 'finished'; now = await seat.envelope()) {
      const legal = now.observation.legal_actions;
      const action = { ...legal[(now.turn * 7) % legal.length], diary: '' };
      expect([isObservation(now.observation), isAction(action)]).toEqual([true, true]);
      expect((await seat.act(now.turn, action)).body).toEqual({ turn: now.turn, accepted: true });
    }
    expect(isAction({ verb: 'wait' })).toBe(false);
  });

  it('give rules whose example is accepted, and that name every verb and field', async () => {
    const { text } = await arena.get('/v1/rules.md');
    const [seat] = await openTable(arena, { seed: 'rules' });
    const { observation } = await seat.envelope();
    expect((await seat.submit(JSON.parse(/```json\n(.*?)```/s.exec(text)[1]))).status).toBe(202);
    for (const name of [...(await arena.get('/v1/verbs')).body.verbs, ...Object.keys(observation)]) {
      expect(text).toContain(`\`${name}\``);
    }
  });
});

it('lets the example agent finish a match from the open lobby', async () => {
  const agent = await arena.register();
  expect(await play(arena.url, agent.key)).toMatch(/^placed [1-8] of 8 after \d+ turns/);
});
