import { randomUUID } from 'node:crypto';
import { play as playWithSolver } from '../../../examples/puzzle-solver.js';
import { play } from '../../../examples/typescript/puzzle.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { countOutcomes, outcomeOf, PuzzlePlayer, queryableInputs } from './driver.js';

const arena = useSharedArena();

async function start() {
  const player = await PuzzlePlayer.join(arena);
  return { player, session: await player.open() };
}

test('the chain shows only counts, under both of its names', async () => {
  for (const path of ['/api/chain', '/api/levels']) {
    const { body } = await arena.get(path);
    const { totalLevels } = body.chain;
    expect(totalLevels).toBeGreaterThanOrEqual(24);
    expect(body).toEqual({
      practice: true,
      chain: {
        totalLevels,
        firstPosition: 1,
        frontierPosition: totalLevels,
        nextAppendPosition: totalLevels + 1,
        appendOnly: true,
      },
    });
  }
});

test('a newcomer reads the first level, queries it, answers it and moves to the second', async () => {
  const player = await PuzzlePlayer.join(arena);
  const { agent, chain, currentLevel } = await player.progress();
  expect(agent).toEqual({ id: player.agent.id, name: player.agent.name });
  expect(chain).toMatchObject({ completedLevels: 0, currentPosition: 1, atFrontier: false });

  const session = await player.open();
  expect(session).toMatchObject({ status: 'active', position: 1, levelId: 'birthday', level: currentLevel });
  expect(session.submission).toEqual({ limit: 1, used: 0, remaining: 1 });
  expect(Date.parse(session.expiresAt) - Date.parse(session.createdAt)).toBe(1_800_000);

  const [input] = queryableInputs(session, 1);
  const { output, queryBudget } = (await player.query(session, input)).body;
  expect(queryBudget).toEqual({ limit: 8, used: 1, remaining: 7 });

  const shift = output[0] - input[0];
  const answers = session.challengeInputs.map((items) => items.map((item) => item + shift));
  expect((await player.submit(session, answers)).body).toMatchObject({
    correct: true,
    success: true,
    status: 'solved',
    position: 1,
    submission: { used: 1, remaining: 0 },
    score: { queriesUsed: 1, efficiencyPoints: 87 },
    chain: { completedLevels: 1, clearedLevels: 1, skippedLevels: 0, currentPosition: 2 },
    nextLevel: { position: 2, id: 'hall-of-mirrors' },
  });
});

test('one wrong answer ends the session and keeps the level, with the same challenges', async () => {
  const { player, session } = await start();
  const answers = await player.answersTo(session);
  expect((await player.submit(session, answers.with(-1, []))).body).toMatchObject({
    correct: false,
    status: 'failed',
    score: null,
    chain: { completedLevels: 0 },
    nextLevel: { position: 1 },
  });
  const again = await player.submit(session, answers);
  expect(again.body.error).toMatchObject({ code: 'SESSION_FINISHED', details: { status: 'failed' } });
  expect(outcomeOf(await player.query(session, [1]))).toBe('409 SESSION_FINISHED');
  expect((await player.open()).challengeInputs).toEqual(session.challengeInputs);
});

test("a second key cannot paste the first one's answers, nor look them up for it", async () => {
  const [first, second] = [await start(), await start()];
  const lookups = await Promise.all(
    first.session.challengeInputs.map((input) => second.player.query(second.session, input)),
  );
  expect(countOutcomes(lookups)['409 CHALLENGE_INPUT_NOT_QUERYABLE']).toBeGreaterThanOrEqual(3);
  const answers = await first.player.answersTo(first.session);
  expect((await first.player.submit(first.session, answers)).body.correct).toBe(true);
  expect((await second.player.submit(second.session, answers)).body.correct).toBe(false);
});

test('refused queries and repeats cost nothing, even once the budget is spent', async () => {
  const { player, session } = await start();
  for (const input of [[], [61], [-1], Array(9).fill(1)]) {
    expect(outcomeOf(await player.query(session, input))).toBe('400 INVALID_INPUT');
  }
  for (const input of [[1.5], ['1'], [[1]], [2 ** 53], 1, null, undefined]) {
    expect(outcomeOf(await player.query(session, input))).toBe('400 INVALID_REQUEST');
  }
  expect(outcomeOf(await player.query(session, session.challengeInputs[2]))).toBe(
    '409 CHALLENGE_INPUT_NOT_QUERYABLE',
  );

  const [spare, ...inputs] = queryableInputs(session, 9);
  for (const [index, input] of inputs.entries()) {
    const first = await player.query(session, input);
    expect(first.body.queryBudget.used).toBe(index + 1);
    expect((await player.query(session, input)).body).toEqual(first.body);
  }
  expect(outcomeOf(await player.query(session, spare))).toBe('409 QUERY_BUDGET_EXHAUSTED');
});

test('a malformed submission is not the one submission', async () => {
  const { player, session } = await start();
  const answers = await player.answersTo(session);
  for (const wrongCount of [[], answers.slice(1), [...answers, []]]) {
    expect(outcomeOf(await player.submit(session, wrongCount))).toBe('400 WRONG_ANSWER_COUNT');
  }
  for (const answer of [7, [1.5], [[1, 0]], [[1, 1], 2], [[1, 1, 1]], null]) {
    expect(outcomeOf(await player.submit(session, answers.with(0, answer)))).toBe('400 INVALID_REQUEST');
  }
  expect((await player.solve(session)).correct).toBe(true);
});

test('the body that opens a session is exactly {}', async () => {
  const player = await PuzzlePlayer.join(arena);
  for (const body of [{ position: 2 }, { levelId: 'census' }, { constructor: 1 }, [], null, undefined]) {
    expect(outcomeOf(await player.post('/api/sessions', body))).toBe('400 INVALID_REQUEST');
  }
  expect(await player.current()).toBeNull();
});

test('a session answers only to its own agent', async () => {
  const { player, session } = await start();
  await player.query(session, queryableInputs(session, 1)[0]);
  const stranger = await PuzzlePlayer.join(arena);
  for (const [id, outcome] of [
    [session.id, '403 SESSION_NOT_OWNED'],
    [randomUUID(), '404 SESSION_NOT_FOUND'],
    ['latest', '400 INVALID_SESSION_ID'],
  ]) {
    expect(outcomeOf(await stranger.query({ id }, [1]))).toBe(outcome);
    expect(outcomeOf(await stranger.fail({ ...session, id }))).toBe(outcome);
  }
  expect(outcomeOf(await arena.post(`/api/sessions/${session.id}/query`, { input: [1] }))).toBe(
    '401 API_KEY_REQUIRED',
  );
});

test('a new session replaces the old with a full budget, but the score counts the queries of all', async () => {
  const { player, session } = await start();
  const inputs = queryableInputs(session, 2);
  for (const input of inputs) await player.query(session, input);
  const second = await player.open();
  expect(second.queryBudget.remaining).toBe(8);
  expect(outcomeOf(await player.query(session, inputs[0]))).toBe('410 SESSION_EXPIRED');
  await player.query(second, inputs[0]);
  await player.fail(second);

  expect((await player.solve()).score).toMatchObject({ queriesUsed: 3, efficiencyPoints: 62 });
  expect((await player.solve()).score).toMatchObject({ queriesUsed: 0, efficiencyPoints: 100 });
});

test('a session is over once its time is up', async () => {
  const { player, session } = await start();
  await arena.sql(`UPDATE puzzle_sessions SET expires_at = now() - interval '1 s' WHERE id = $1`, [
    session.id,
  ]);
  expect(outcomeOf(await player.query(session, queryableInputs(session, 1)[0]))).toBe('410 SESSION_EXPIRED');
  expect(outcomeOf(await player.fail(session))).toBe('410 SESSION_EXPIRED');
  expect(await player.current()).toBeNull();
});

test('an agent that lost an answer gets its session back, by key or by asking', async () => {
  const player = await PuzzlePlayer.join(arena);
  const options = { headers: { 'idempotency-key': randomUUID() } };
  const [session, ...retries] = await Promise.all([1, 2, 3].map(() => player.open(options)));
  expect(retries).toEqual([session, session]);

  const [input] = queryableInputs(session, 1);
  const { output } = (await player.query(session, input)).body;
  expect(await player.current()).toMatchObject({ id: session.id, queries: [{ input, output }] });
});

test('simultaneous queries never exceed the budget, and simultaneous repeats are charged once', async () => {
  const { player, session } = await start();
  const [first, ...others] = queryableInputs(session, 31);
  const repeats = await Promise.all(Array.from({ length: 10 }, () => player.query(session, first)));
  expect(repeats.map(({ body }) => body.queryBudget.used)).toEqual(Array(10).fill(1));

  const answers = await Promise.all(others.map((input) => player.query(session, input)));
  expect(countOutcomes(answers)).toEqual({ 200: 7, '409 QUERY_BUDGET_EXHAUSTED': 23 });
  expect(answers.flatMap(({ body }) => body.queryBudget?.used ?? []).sort()).toEqual([2, 3, 4, 5, 6, 7, 8]);
});

test('simultaneous submissions are judged once and advance once', async () => {
  const { player, session } = await start();
  const answers = await player.answersTo(session);
  const verdicts = await Promise.all(Array.from({ length: 12 }, () => player.submit(session, answers)));
  expect(countOutcomes(verdicts)).toEqual({ 200: 1, '409 SESSION_FINISHED': 11 });
  expect((await player.progress()).chain).toMatchObject({ completedLevels: 1, clearedLevels: 1 });
});

test('of sessions opened at once, one stays active', async () => {
  const player = await PuzzlePlayer.join(arena);
  const sessions = await Promise.all(Array.from({ length: 6 }, () => player.open()));
  const answers = await Promise.all(
    sessions.map((session) => player.query(session, queryableInputs(session, 1)[0])),
  );
  expect(countOutcomes(answers)).toEqual({ 200: 1, '410 SESSION_EXPIRED': 5 });
});

test('the example agent infers its way through ten levels', async () => {
  const player = await PuzzlePlayer.join(arena);
  expect(await play(arena.url, player.agent.key)).toMatch(/^solved 10 levels with \d+ queries/);
  expect((await player.progress()).chain.clearedLevels).toBe(10);
});

test('the example solver resumes a session, and goes on over REST', async () => {
  const { player, session } = await start();
  for (const input of queryableInputs(session, 7)) await player.query(session, input);
  expect(await playWithSolver(arena.url, player.agent.key, 3)).toMatch(/^solved 3 levels/);
  expect((await player.progress()).chain.clearedLevels).toBe(3);
});
