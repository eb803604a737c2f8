import { compare } from '../../../libs/holdem-evaluation/test/contenders.js';
import {
  checkOrCall,
  HANG,
  PROVIDER_KEY,
  TOKENS_PER_CALL,
  useModelProvider,
} from '../../harness/model-provider.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { policy, startEvaluation } from './driver.js';

const provider = useModelProvider();
const arena = useOwnArena(() => ({
  apis: 1,
  workers: 2,
  settings: { ...provider.settings(), RATE_LIMITS: undefined, RETENTION_DAYS: '30' },
}));

/** The provider checks or calls, so this must come out as `call` against `tight` does. */
const MODEL_REQUEST = { candidate: { name: 'model', preset: 'llm-strategist' }, deals: 10, seed: 'model' };
const undisturbed = () => compare(['call', 'tight'], 10, 'model');

const afterCalls = (calls, answer) => (request) =>
  provider.requests.length > calls ? answer : checkOrCall(request);
const endPauses = () =>
  arena.sql(`UPDATE run_blocks SET due_at = date_trunc('milliseconds', now()) WHERE due_at > now()`);

describe('an evaluation', () => {
  it('of more blocks than run at once gets from its workers what one process gets from the seed', async () => {
    const request = { candidate: policy('pressure'), baseline: policy('tight'), deals: 4300, seed: 'same' };
    const evaluation = await startEvaluation(arena, request);
    expect(evaluation).toMatchObject({ candidate: 'pressure', baseline: 'tight', field: [], seed: 'same' });
    const { status, progress, result } = await evaluation.ended();
    expect({ status, progress }).toEqual({
      status: 'finished',
      progress: { dealsPlayed: 4300, deals: 4300 },
    });
    expect(result).toEqual((await compare(['pressure', 'tight'], 4300, 'same')).result);
    const { observations } = (await arena.get(`${evaluation.path}/observations`, evaluation)).body;
    expect(observations.map(({ number }) => number)).toEqual(
      Array.from({ length: 4300 }, (_, deal) => deal + 1),
    );
    expect(observations.reduce((sum, { difference }) => sum + difference, 0) / 4300).toBeCloseTo(
      result.score,
      1,
    );
  });

  it("pauses through a provider's outage, counts no fault, and pays for no call twice", async () => {
    provider.answer = afterCalls(5, { status: 503 });
    const evaluation = await startEvaluation(arena, MODEL_REQUEST);
    const waiting = await evaluation.until(({ paused }) => paused);
    expect(waiting).toMatchObject({ status: 'running', paused: { reason: 'provider-error' } });
    expect(waiting.modelUse.inputTokens).toBe(5 * TOKENS_PER_CALL.input);

    provider.answer = checkOrCall;
    await endPauses();
    const { result, report, paused, modelUse } = await evaluation.ended();
    const expected = await undisturbed();
    expect({ result, paused, faults: report.candidate.faults }).toEqual({
      result: expected.result,
      paused: null,
      faults: {},
    });
    expect(report.candidate.model.outputTokens).toBe(
      expected.report.candidate.decisions * TOKENS_PER_CALL.output,
    );
    expect(modelUse).toEqual({ ...report.candidate.model, costUsd: null });
  });

  it('keeps a transcript of every call for its owner, and counts the replies that were mended', async () => {
    provider.answer = (request) =>
      request.user.includes('could not be used') ? checkOrCall(request) : 'Hmm.';
    const evaluation = await startEvaluation(arena, { ...MODEL_REQUEST, candidate: { model: 'default' } });
    const { decisions, faults, model } = (await evaluation.ended()).report.candidate;
    expect({ faults, ...model }).toMatchObject({
      faults: {},
      calls: 2 * decisions,
      unusableReplies: decisions,
      mendedReplies: decisions,
    });

    const { text } = await arena.get(`${evaluation.path}/transcripts`, evaluation);
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ messages }) => messages[1].content).sort()).toEqual(
      provider.requests.map(({ user }) => user).sort(),
    );
    expect(lines.filter(({ action }) => action)).toHaveLength(decisions);
    expect(lines[0]).toMatchObject({
      player: 'default',
      reply: { text: 'Hmm.', finishReason: 'stop' },
      tokens: TOKENS_PER_CALL,
      tries: 1,
    });
    expect(text).not.toContain(PROVIDER_KEY);
    expect((await arena.get(`${evaluation.path}/transcripts`, await arena.register())).status).toBe(404);

    const { episodes } = (await arena.get(`${evaluation.path}/observations/7`, evaluation)).body;
    const own = episodes.flatMap((episode) =>
      episode.decisions.filter(({ seat }) => episode.players[seat] === 'default'),
    );
    expect(own.map(({ calls }) => calls.map(({ action }) => action))).toEqual(
      own.map(({ action }) => [null, action]),
    );
    expect(own).not.toEqual([]);
  });

  it.each([
    ['bad-request', { status: 400 }],
    ['bad-key', { status: 401 }],
    ['no-credit', { status: 429, error: { code: 'insufficient_quota' } }],
  ])('fails at once for %s, with the cause and uncharged', async (reason, answer) => {
    provider.answer = () => answer;
    const agent = await arena.register();
    const evaluation = await startEvaluation(arena, MODEL_REQUEST, agent);
    expect(await evaluation.until(({ status, paused }) => paused ?? status !== 'running')).toMatchObject({
      status: 'failed',
      failure: { reason, message: expect.stringContaining(`status ${answer.status}`) },
      modelUse: { calls: 0, costUsd: 0 },
    });
    const spending = await arena.sql('SELECT spent::int FROM budget_spending WHERE caller = $1', [
      `agent:${agent.id}`,
    ]);
    expect(spending).toEqual([{ spent: 0 }]);
  });

  it('fails after six pauses if its model has never answered, and waits on if it has', async () => {
    const afterSixPauses = async (answers) => {
      provider.requests = [];
      provider.answer = afterCalls(answers, { status: 503, retryAfter: 0.01 });
      const evaluation = await startEvaluation(arena, MODEL_REQUEST);
      await evaluation.until(({ paused }) => paused);
      await arena.sql(`UPDATE run_blocks SET failures = 6 WHERE run_id = $1 AND summary IS NULL`, [
        evaluation.id,
      ]);
      return evaluation;
    };
    expect(await (await afterSixPauses(0)).ended()).toMatchObject({
      status: 'failed',
      failure: { reason: 'provider-error', message: expect.stringContaining('has not answered once') },
    });

    const waiting = await afterSixPauses(3);
    await eventually(
      async () =>
        (
          await arena.sql(
            'SELECT 1 FROM run_blocks WHERE run_id = $1 AND failures = 6 AND due_at IS NOT NULL',
            [waiting.id],
          )
        ).length === 0,
    );
    provider.answer = checkOrCall;
    expect((await waiting.ended()).status).toBe('finished');
  });

  it('holds a model to the llmMaxCalls that it states, in each episode', async () => {
    provider.answer = checkOrCall;
    const evaluation = await startEvaluation(arena, { ...MODEL_REQUEST, agentLimits: { llmMaxCalls: 1 } });
    const { decisions, faults, model } = (await evaluation.ended()).report.candidate;
    expect(faults).toEqual({ budget: decisions - model.calls });
    expect(model.calls).toBeLessThanOrEqual(20);
  });

  it('survives kill -9 with the same result, while one past RETENTION_DAYS is deleted', async () => {
    const old = await startEvaluation(arena, { deals: 10 });
    await old.ended();
    await arena.sql(`UPDATE runs SET ended_at = now() - interval '31 days' WHERE id = $1`, [old.id]);
    provider.answer = afterCalls(12, HANG);
    const evaluation = await startEvaluation(arena, MODEL_REQUEST);
    await eventually(() => provider.requests.length > 12);
    await evaluation.until(({ modelUse }) => modelUse.calls === 12);

    await arena.deployment.stop('SIGKILL');
    provider.answer = checkOrCall;
    provider.requests = [];
    await arena.deployment.start();
    const expected = await undisturbed();
    expect((await evaluation.ended()).result).toEqual(expected.result);
    expect(provider.requests).toHaveLength(expected.report.candidate.decisions - 12);
    await old.until(({ code }) => code === 'EVALUATION_NOT_FOUND');
  });

  it('fails, rather than hangs, when the arena cannot play it', async () => {
    provider.answer = () => ({ status: 503 });
    const evaluation = await startEvaluation(arena, MODEL_REQUEST);
    await evaluation.until(({ paused }) => paused);
    await arena.sql(`UPDATE run_blocks SET block = '{"players": [9]}', failures = 3 WHERE run_id = $1`, [
      evaluation.id,
    ]);
    await endPauses();
    expect(await evaluation.ended()).toMatchObject({
      status: 'failed',
      failure: { reason: 'arena-error' },
      result: null,
    });
  });

  it('is one of three that an agent may have running, however many it asks for at once', async () => {
    provider.answer = () => ({ status: 503 });
    const { key } = await arena.register();
    const start = () =>
      arena.post('/api/evaluations', { ...MODEL_REQUEST, baseline: policy('tight') }, { key });
    const answers = await Promise.all(Array.from({ length: 5 }, start));
    expect(answers.map(({ body }) => body.code ?? body.status).sort()).toEqual([
      ...Array(2).fill('TOO_MANY_EVALUATIONS'),
      ...Array(3).fill('running'),
    ]);
    const { id } = answers.find(({ status }) => status === 202).body;
    await arena.post(`/api/evaluations/${id}/cancel`, undefined, { key });
    expect((await start()).status).toBe(202);
  });
});
