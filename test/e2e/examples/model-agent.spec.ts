import { PROVIDER_KEY, useModelProvider } from '../../harness/model-provider.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { checkOrCall } from '../poker/driver.js';
import { queryableInputs } from '../puzzle-chain/driver.js';
import { Seat } from '../qualifier/driver.js';
import { runExample } from './run-example.js';

const provider = useModelProvider();
const arena = useSharedArena();

async function runAgent(games, settings = {}) {
  const agent = await arena.register();
  const env = { ...provider.settings(), ARENA_URL: arena.url, ARENA_API_KEY: agent.key, ...settings };
  const outcome = await runExample(
    process.execPath,
    ['dist/examples/typescript/model-agent.js', ...games],
    env,
  );
  const read = async (path) => (await arena.get(path, { key: agent.key })).body;
  return { ...outcome, agent, read };
}

/** Knows one theory, that a constant is added, and first asks a query that the arena refuses. */
function puzzleReply(puzzle) {
  const { challengeInputs, queries, refusal } = puzzle;
  if (queries.length === 0) return { query: refusal ? queryableInputs(puzzle, 1)[0] : challengeInputs[0] };
  const added = queries[0].output[0] - queries[0].input[0];
  return { answers: challengeInputs.map((input) => input.map((item) => item + added)) };
}

function replyTo(situation) {
  if (situation.legalActions) return checkOrCall(situation);
  if (situation.challengeInputs) return puzzleReply(situation);
  return { ...situation.legal_actions.at(-1), diary: `The model on turn ${situation.turn}.` };
}

test("the model's replies play all three games, after one that is unusable and one that fails", async () => {
  provider.answer = ({ body }) => {
    if (provider.requests.length === 1) return '{"action": "dance"}';
    if (provider.requests.length === 2) return { status: 429 };
    return `<think>{hm}</think>\`\`\`json\n${JSON.stringify(replyTo(JSON.parse(body.messages[1].content)))}\n\`\`\``;
  };
  const { status, stdout, stderr, agent, read } = await runAgent([]);

  expect({ status, stderr }).toEqual({ status: 0, stderr: "The model's server answered 429.\n" });
  expect(stdout).toMatch(
    /^poker: .* in 10 hands\npuzzles: level 1 solved, level 2 failed, level 2 failed\nqualifier: placed/,
  );
  expect(provider.requests[2].user).toContain('not in legalActions');
  const [{ matchId }] = (await read('/api/matches?mine=true')).matches;
  const actions = (await read(`/api/matches/${matchId}/replay`)).hands.flatMap((hand) => hand.actions);
  expect(actions).not.toContainEqual(expect.objectContaining({ seat: 0, action: 'fold' }));
  const [{ match_id }] = (await read('/api/qualifier/seats')).seats;
  const plays = await new Seat(arena, agent, match_id, 1).plays();
  expect(plays.map(({ diary }) => diary)).toEqual(plays.map((_, index) => `The model on turn ${index + 1}.`));
});

test('a model that never makes sense costs the agent no illegal move and no missed turn', async () => {
  provider.answer = () => 'I would rather not.';
  const { status, read } = await runAgent(['poker', 'puzzles']);
  expect(status).toBe(0);
  const [{ seats, handsPlayed }] = (await read('/api/matches?mine=true')).matches;
  expect([handsPlayed, seats[0].report.faults]).toEqual([10, {}]);
});

test('no move comes from a reply that is cut off, quotes a move or has an amount out of range', async () => {
  const answers = [
    { status: 400 },
    { text: '{"action":"allin"}', finish: 'length' },
    { status: 200, raw: '{"error":{"code":502}}', retryAfter: 0.01 },
    'I considered {"action":"allin"} but it is too loose. Final Answer: fold',
    '{"action":"raise","amount":999999}',
  ];
  provider.answer = () => answers.shift() ?? '{"action":"fold"}';
  const { status, read } = await runAgent(['poker']);
  const [{ matchId }] = (await read('/api/matches?mine=true')).matches;
  const actions = (await read(`/api/matches/${matchId}/replay`)).hands.flatMap((hand) => hand.actions);
  const own = actions.filter(({ seat }) => seat === 0).map(({ action }) => action);
  expect([status, own.filter((action) => action !== 'fold' && action !== 'check')]).toEqual([0, []]);
});

test.each([
  [{ status: 429, error: { code: 'insufficient_quota' } }, 'no credit'],
  [{ status: 429, retryAfter: 600 }, 'no reply before the deadline'],
])("the provider's %j stops the agent, and is not played as a fold", async (answer, message) => {
  provider.answer = () => answer;
  expect(await runAgent(['poker'])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(provider.requests).toHaveLength(1);
});

test('a key that the provider refuses stops the agent, and is not printed', async () => {
  provider.answer = () => ({ status: 401 });
  const { status, stderr } = await runAgent(['poker']);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('answered 401. Check LLM_'),
  });
  expect(stderr).not.toContain(PROVIDER_KEY);
});

test('a server that answers with something other than a completion stops the agent', async () => {
  provider.answer = () => ({ status: 200, raw: '<html>Welcome</html>' });
  expect(await runAgent(['poker'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*not with a chat completion.*\n$/),
  });
});

test.each([
  [['chess'], {}, 'There is no game "chess"'],
  [[], { LLM_MODEL: '' }, 'Set LLM_BASE_URL'],
])('a mistake in starting it (%j, %j) registers no agent', async (games, settings, message) => {
  expect(await runAgent(games, { ...settings, ARENA_API_KEY: '' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
