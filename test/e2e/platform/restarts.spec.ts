import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from '../poker/driver.js';
import { PuzzlePlayer, queryableInputs } from '../puzzle-chain/driver.js';
import { openTable } from '../qualifier/driver.js';

const arena = useOwnArena({ apis: 1 });

const GAMES = {
  async poker() {
    const match = await createMatch(arena, { players: [remote(), bot('call')], maxHands: 3 });
    const acknowledged = (await match.play(0, { moves: 5 })).at(-1);
    return async () => {
      const { version, actions, handNumber, pot } = acknowledged;
      expect(await match.view(0)).toMatchObject({ version, actions, handNumber, pot });
      await match.play(0);
      expect(await match.ended()).toMatchObject({ status: 'finished', handsPlayed: 3 });
    };
  },

  async puzzle() {
    const player = await PuzzlePlayer.join(arena);
    const session = await player.open();
    const [input] = queryableInputs(session, 1);
    const { output } = (await player.query(session, input)).body;
    return async () => {
      expect(await player.current()).toMatchObject({ id: session.id, queries: [{ input, output }] });
      expect(await player.solve(session)).toMatchObject({ correct: true });
    };
  },

  async qualifier() {
    const [early, late] = await openTable(arena, { entrants: 2 });
    await early.reach(1);
    expect((await early.act(1, { verb: 'wait', diary: 'Before the stop.' })).status).toBe(202);
    return async () => {
      expect((await early.act(1)).body.code).toBe('ALREADY_SUBMITTED');
      expect((await late.act(1)).status).toBe(202);
      expect((await early.reach(2)).turn).toBe(2);
      await early.abort();
      expect((await early.plays())[0].diary).toBe('Before the stop.');
    };
  },
};

const playHalfOfEach = () => Promise.all(Object.values(GAMES).map((playHalf) => playHalf()));

test('a stop answers the waiting requests and exits cleanly, and all three games go on after it', async () => {
  const restsOfGames = await playHalfOfEach();
  const idle = await createMatch(arena, { players: [remote(), remote()] });
  const waiting = arena.get(idle.path, { query: { wait: 30 } });
  const metrics = async () => (await arena.get('/metrics', { key: arena.adminToken })).text;
  await eventually(async () => /^arena_waiting_requests 1$/m.test(await metrics()));

  await arena.deployment.stop('SIGTERM');
  expect((await waiting).body.status).toBe('running');
  for (const { child } of arena.deployment.processes) expect(child.exitCode).toBe(0);

  await arena.deployment.start();
  await Promise.all(restsOfGames.map((playRest) => playRest()));
});

test('kill -9 loses no acknowledged move, and all three games go on after it', async () => {
  const restsOfGames = await playHalfOfEach();
  await arena.deployment.restart('SIGKILL');
  await Promise.all(restsOfGames.map((playRest) => playRest()));
});
