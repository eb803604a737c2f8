import { verifyReplay } from '../../../src/cli/verify/verify-replay.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { Climber, FOLDER } from './driver.js';

const arena = useOwnArena({ apis: 1, settings: { LADDER_MATCHES_PER_VERSION: '2' } });
const asAdmin = (method, path, body?) =>
  arena.request(method, `/api/admin/${path}`, { key: arena.adminToken, body });

/** It never times out twice in a row, so it stays in a match that takes a minute. */
const SLOW = `let turn = 0;
export function decide(view) {
  if (turn++ % 2) for (;;);
  return view.game === 'poker' ? { action: 'fold' } : { verb: 'guard' };
}`;

async function uploading(source, game = 'poker') {
  const climber = (await Climber.register(arena)).on(game);
  expect((await climber.upload(source)).status).toBe(201);
  return climber;
}

const newestOf = async (climber) => (await climber.versions())[0];

describe('Qualifier code', () => {
  it('is rated by version, with a replay that verifies, moderated words and logs for its author alone', async () => {
    const climber = await uploading(
      `export function decide({ turn, match_id, random }) {
        console.log('on turn', turn); console.log(match_id, random);
        if (turn === 3) throw new Error('no idea');
        return turn === 1 ? { verb: 'guard', say: 'fuck off', diary: 'calm' } : { verb: 'guard', say: 'hello', diary: 'fuck' };
      }`,
      'qualifier',
    );
    expect(await climber.reaches('settled')).toMatchObject({ version: 1, matches: 2, lastPause: null });
    expect(await climber.on('poker').versions()).toEqual([]);
    expect(await climber.entries()).toMatchObject([{ version: 1, matches: 2 }]);
    expect(await climber.scorecard()).toMatchObject({
      qualifier: null,
      qualifierVersions: [{ version: 1, reliability: { errors: 2, timeouts: 0 } }],
    });

    const replay = await climber.replay();
    expect(verifyReplay(replay)).toContainEqual(['Seed hash', replay.seed_hash]);
    expect(replay).toMatchObject({ rated: true, status: 'finished', broadcast: false });
    expect(JSON.stringify(replay)).not.toMatch(/fuck|no idea/);
    const { contestant } = replay.seats.find(({ agent_id }) => agent_id === climber.agent.id);
    expect(
      replay.turns.slice(0, 3).map(({ plays }) => plays.find((play) => play.contestant === contestant)),
    ).toMatchObject([
      { say: null, muted: true, diary: 'calm' },
      { say: 'hello', diary: null },
      { missed: true },
    ]);

    const logsFor = ({ key }) => arena.get(`/api/qualifier/matches/${replay.match_id}/logs`, { key });
    expect((await logsFor(climber.agent)).body).toMatchObject({
      contestant,
      logs: expect.arrayContaining(['on turn 1']),
      firstFaults: [{ message: expect.stringContaining('no idea'), line: 3 }],
    });
    const { views } = (
      await arena.get(`/api/qualifier/matches/${replay.match_id}/views`, { query: { contestant } })
    ).body;
    expect((await logsFor(climber.agent)).body.logs.filter((_, line) => line % 2)).toEqual(
      views.map(({ view }) => `${view.match_id} ${view.random}`),
    );
    expect((await logsFor(await arena.register())).body.code).toBe('NO_SUCH_LOGS');

    await asAdmin('PUT', `ladders/qualifier/results/${replay.match_id}/void`, { reason: 'Misdeal.' });
    await eventually(async () => (await climber.results()).length === 3);
  });

  it.each([
    ['an admin aborts', (id) => asAdmin('POST', `qualifier/matches/${id}/abort`)],
    [
      'the arena fails to play',
      (id) => arena.sql(`UPDATE runs SET status = 'failed' WHERE plan ->> 'matchId' = $1`, [id]),
    ],
  ])('is freed, and not rated, from a match that %s', async (_, spoil) => {
    const climber = await uploading(SLOW, 'qualifier');
    const { matchId } = await climber.reaches('playing');
    await spoil(matchId);
    await climber.call('DELETE', 'versions/latest');
    expect(await climber.reaches('retired')).toMatchObject({ matches: 0, matchId: null, lastPause: null });
    expect((await arena.get(`/v1/matches/${matchId}`)).body).toMatchObject({
      status: 'aborted',
      rated: false,
    });
    expect(await arena.sql(`SELECT FROM runs WHERE plan ->> 'matchId' = $1`, [matchId])).toEqual([]);
  });
});

it('a poker match hides its seats, keeps its seed, and counts though its upload is deleted', async () => {
  const climber = await uploading(
    'export function decide(view) { console.log(view.random, view.players[view.seat].name); for (;;); }',
  );
  const { matchId, seat } = await climber.reaches('playing');
  const running = (await arena.get(`/api/matches/${matchId}`)).body;
  expect(running).toMatchObject({ status: 'running', rated: true, currentHand: null });
  expect(running.seats[seat]).toEqual({ seat, name: `Seat ${seat}` });
  await climber.call('DELETE', 'versions/latest');
  expect(
    (await arena.post(`/api/matches/${matchId}/cancel`, undefined, { key: climber.agent.key })).status,
  ).toBe(401);

  expect((await climber.reaches('retired')).lastPause).toMatchObject({ reason: 'timeouts', matchId });
  const [{ counted, seats }] = await climber.results();
  expect([counted, seats.at(-1)]).toMatchObject([true, { agentId: climber.agent.id, walkedAway: true }]);
  expect(verifyReplay(await climber.replay())).toEqual(
    expect.arrayContaining([
      ['Hands', '120'],
      ['Seed hash', running.seedHash],
    ]),
  );

  const [first] = (await arena.get(`/api/matches/${matchId}/logs`, { key: climber.agent.key })).body.logs;
  const { decisions } = (await arena.get(`/api/matches/${matchId}/hands/${first.handNumber}/decisions`)).body;
  const { view } = decisions.find((decision) => decision.seat === seat);
  expect(first.text).toBe(`${view.random} ${view.players[seat].name}`);
});

it('a quick upload plays while slow ones do, even one that it was seated with', async () => {
  const slow = [];
  while (slow.length < 2) {
    slow.push(await uploading(SLOW));
    await slow.at(-1).reaches('playing');
    // Both tables stay taken until the next two are waiting, so that those are drawn together.
    await arena.sql(`UPDATE ladder_episodes SET started_at = now() + interval '1 hour'`);
  }
  await slow[0].call('DELETE', 'versions/latest');
  const [quick, neighbour] = [await uploading(FOLDER), await uploading(SLOW)];
  await arena.sql('UPDATE ladder_episodes SET started_at = now()');
  const { matchId: shared } = await quick.reaches('playing');
  expect((await newestOf(neighbour)).matchId).toBe(shared);
  await neighbour.call('DELETE', 'versions/latest');
  await arena.sql(`UPDATE ladder_episodes SET started_at = started_at - interval '12 seconds'`);

  await eventually(async () => (await newestOf(quick)).matches === 1, { seconds: 45 });
  expect(await newestOf(quick)).toMatchObject({ status: 'playing', matchId: shared });
  for (const climber of [...slow, neighbour]) {
    const { matchId, matches } = (await climber.call('DELETE', 'versions/latest')).body;
    expect([matches, (await asAdmin('POST', `poker/matches/${matchId}/abort`)).status]).toEqual([0, 200]);
  }
  expect(await neighbour.reaches('retired')).toMatchObject({ matches: 0 });
});
