import { Webhook } from 'standardwebhooks';
import { play } from '../../examples/typescript/qualifier.js';
import { GUARD, joinLobby, Seat } from '../e2e/qualifier/driver.js';
import { useReceivers } from '../e2e/qualifier/receiver.js';
import { eventually } from '../harness/processes.js';
import { useSharedArena } from '../harness/use-arena.js';

const arena = useSharedArena();
const startReceiver = useReceivers();

describe('on two API processes and a worker', () => {
  it('a poller and a webhook-only entrant each finish a match, and every delivery verifies', async () => {
    expect(arena.address.urls).toHaveLength(2);
    const [poller, listener] = [await arena.register(), await arena.register()];
    const { secret } = (await arena.get('/api/agent/webhook-secret', { key: listener.key })).body;

    const answers = [];
    const receiver = await startReceiver((response, { body, headers }) => {
      response.end();
      const { match_id, contestant_id, turn } = new Webhook(secret).verify(body, headers);
      answers.push(new Seat(arena, listener, match_id, contestant_id).act(turn, GUARD));
    });
    const [seat, result] = await Promise.all([
      joinLobby(arena, listener, { webhook_url: receiver.url }),
      play(arena.address.urls[1], poller.key),
    ]);
    expect(result).toMatch(/^placed [1-8] of 8/);

    const ownSeat = async () =>
      (await arena.get('/api/qualifier/seats', { key: listener.key })).body.seats[0];
    await eventually(async () => !(await ownSeat()).playing, { seconds: 80, everyMs: 200 });
    const turnsPlayed = (await seat.envelope()).turn - 1;
    expect(turnsPlayed).toBeGreaterThan(5);
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual(Array(turnsPlayed).fill(202));
    expect(receiver.calls).toHaveLength(turnsPlayed);

    const page = await arena.get('/api/agent/webhook-deliveries?limit=2', { key: listener.key });
    expect(page.body).toMatchObject({
      has_more: true,
      deliveries: [{ turn: turnsPlayed }, { turn: turnsPlayed - 1 }],
    });
  });
});
