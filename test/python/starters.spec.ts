import { useFlakyProxies } from '../e2e/client/flaky-proxy.js';
import { ROOT } from '../e2e/examples/run-example.js';
import { bot, createMatch, handleFor } from '../e2e/poker/driver.js';
import { PuzzlePlayer, queryableInputs } from '../e2e/puzzle-chain/driver.js';
import { openTable, Seat } from '../e2e/qualifier/driver.js';
import { runArena } from '../harness/command.js';
import { useSharedArena } from '../harness/use-arena.js';
import { runWithClient } from './python-client.js';

const arena = useSharedArena();
const flakyProxy = useFlakyProxies(arena);

const runStarter = (name, server, agent?, ...args) =>
  runWithClient([`examples/python/${name}.py`, ...args], server, agent);

const read = async (path, { key }) => (await arena.get(path, { key })).body;
const succeeding = (pattern) => ({ status: 0, stdout: expect.stringMatching(pattern) });

describe('when every other request is lost, cut off or turned away', () => {
  it.concurrent('the poker starter plays each decision once, in one match', async () => {
    const [agent, proxy] = await Promise.all([arena.register(), flakyProxy()]);
    expect(await runStarter('poker', proxy, agent)).toMatchObject(
      succeeding(/^(won|lost) \d+ chips in 30 hands/),
    );

    const { matches } = await read('/api/matches?mine=true', agent);
    expect(matches).toHaveLength(1);
    const { hands } = await handleFor(arena, matches[0]).replay();
    const decided = new Map(proxy.sentTo('/act').map(({ body }) => [body.version, body.action]));
    const played = hands.flatMap(({ actions }) => actions.filter(({ seat }) => seat === 0));
    expect(played.map(({ action }) => action)).toEqual([...decided.values()]);
    expect(proxy.sentTo('/act').some(({ status }) => status === 409)).toBe(true);
  });

  it.concurrent('the Qualifier starter misses no turn, in one match', async () => {
    const [agent, proxy] = await Promise.all([arena.register(), flakyProxy()]);
    expect(await runStarter('qualifier', proxy, agent, '--practice')).toMatchObject(
      succeeding(/^placed [1-8] of 8/),
    );

    const { seats } = await read('/api/qualifier/seats', agent);
    expect(seats).toHaveLength(1);
    const plays = await new Seat(arena, agent, seats[0].match_id, 1).plays();
    const decided = new Map(proxy.sentTo('/actions').map(({ body }) => [body.turn, body.action]));
    expect(plays.map(({ action, diary }) => ({ ...action, diary }))).toEqual([...decided.values()]);
  });

  it.concurrent('the puzzle starter infers ten levels, and knows each verdict', async () => {
    const [player, proxy] = await Promise.all([PuzzlePlayer.join(arena), flakyProxy()]);
    const outcome = await runStarter('puzzle', proxy, player.agent);
    const { puzzles } = await read(`/api/agents/${player.agent.id}/scorecard`, player.agent);
    expect(outcome).toMatchObject(succeeding(`^solved 10 levels with ${puzzles.queriesUsed} queries\n$`));
    expect(puzzles.clearedLevels).toBe(10);
    expect(puzzles.sessions).toBe(10 + puzzles.wrongSubmissions);
  });
});

describe('after a restart', () => {
  it('the poker starter goes on with its match', async () => {
    const agent = await arena.register();
    const players = [bot('call'), { name: agent.name, agentId: agent.id }];
    const { matchId } = await createMatch(arena, { players, maxHands: 2 }, { key: agent.key });
    expect(await runStarter('poker', arena, agent)).toMatchObject(succeeding(`in 2 hands.*${matchId}`));
  });

  it('the Qualifier starter goes on with its table only if it is to practise', async () => {
    const [seat] = await openTable(arena, { turn_deadline_seconds: 600 });
    await seat.act(1);
    const rated = await runStarter('qualifier', arena, seat.agent);
    expect(rated).toMatchObject(succeeding('^placed'));
    expect(rated.stdout).not.toContain(seat.matchId);
    expect(await runStarter('qualifier', arena, seat.agent, '--practice')).toMatchObject(
      succeeding(`^placed.*${seat.matchId}`),
    );
  });

  it('the puzzle starter goes on with its session', async () => {
    const [player, proxy] = await Promise.all([PuzzlePlayer.join(arena), flakyProxy(() => undefined)]);
    const session = await player.open();
    await player.query(session, queryableInputs(session, 1)[0]);
    await runStarter('puzzle', proxy, player.agent);
    expect(proxy.sentTo(`${session.id}/submit`)).toMatchObject([{ status: 200 }]);
  });
});

test('a starter without a key registers, after the wait that Retry-After asks for, and joins the lobby', async () => {
  const mishaps = [429];
  const proxy = await flakyProxy(() => mishaps.shift());
  proxy.retryAfter = 1;
  expect(await runStarter('qualifier', proxy)).toMatchObject(
    succeeding(/ARENA_API_KEY=forge_agent_\S+\nplaced/),
  );
  expect(proxy.requests[1].at - proxy.requests[0].at).toBeGreaterThanOrEqual(1000);
  expect(proxy.sentTo('/v1/matches')).toHaveLength(1);
});

test('a starter with a wrong key says so', async () => {
  const outcome = await runStarter('poker', arena, { key: 'forge_agent_wrong' });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(/^INVALID_API_KEY: .*\n$/) });
});

test('a starter explains an ARENA_URL that has no http://', async () => {
  const outcome = await runStarter('poker', { url: new URL(arena.url).host });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(/^ARENA_URL must look .*\n$/) });
});

test('a starter without a key stops at once if no arena is there', async () => {
  const proxy = await flakyProxy();
  await proxy.stop();
  expect(await runStarter('poker', proxy)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^No arena answers at .*\n$/),
  });
});

test.each([
  ['qualifier.py', 'qualifier'],
  ['puzzle.py', 'puzzles'],
])('the arena hosts the starter %s as it is, without a fault', async (file, game) => {
  const args = ['eval', `examples/python/${file}`, '--game', game, '--against', 'random', '--size', '2'];
  const { stdout } = await runArena([...args, '--seed', 'example', '--json'], { cwd: ROOT });
  expect(JSON.parse(stdout).report.candidate.faults).toEqual({});
});

test('the program for arena eval beats a player who always calls, without a fault', async () => {
  const program = 'cmd:python3 -SB examples/python/poker_program.py';
  const args = ['eval', program, '--against', 'call', '--deals', '500', '--seed', 'example', '--json'];
  const { result, report } = JSON.parse((await runArena(args, { cwd: ROOT })).stdout);
  expect([result.verdict, report.candidate.faults]).toEqual(['better', {}]);
});
