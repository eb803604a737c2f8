import { randomUUID } from 'node:crypto';
import { puzzles } from '#libs/puzzle-game';
import { qualifier } from '#libs/qualifier-game';
import { evaluate } from '../../../libs/evaluation/test/evaluate.js';
import { compare } from '../../../libs/holdem-evaluation/test/contenders.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { CALLER_SOURCE, policy, startEvaluation } from './driver.js';

const arena = useSharedArena();

describe('an evaluation', () => {
  it('against a field links the deals that differed most, with open cards', async () => {
    const evaluation = await startEvaluation(arena, {
      field: [policy('call'), policy('opponent-model')],
      deals: 60,
      seed: 'f',
    });
    const { result, report } = await evaluation.ended();
    expect(result).toEqual((await compare(['pressure', 'tight', 'call', 'opponent-model'], 60, 'f')).result);

    const [link] = report.mostDifferent;
    const { hands } = (await arena.get(link.url, { key: evaluation.key })).body;
    expect(hands.map(({ hand, seat }) => hand.players[seat].name)).toEqual(['pressure', 'tight']);
    expect(hands.map(({ frames, seat }) => frames[0].holeCardsBySeat[seat])).toEqual([
      link.holeCards,
      link.holeCards,
    ]);
    const unlisted = Array.from({ length: 11 }, (_, deal) => deal + 1).find((deal) =>
      report.mostDifferent.every((shown) => shown.deal !== deal),
    );
    const { hands: others } = (await arena.get(`${evaluation.path}/deals/${unlisted}`, evaluation)).body;
    expect(others.map(({ hand, seat }) => [hand.handNumber, hand.players[seat].name])).toEqual([
      [unlisted, 'pressure'],
      [unlisted, 'tight'],
    ]);
    expect((await arena.get(`${evaluation.path}/deals/61`, { key: evaluation.key })).body.code).toBe(
      'DEAL_NOT_KEPT',
    );
  });

  it('against the reference records its version and lists leaks, and is refused at other stakes', async () => {
    const request = { candidate: policy('call'), baseline: policy('reference'), seed: 'r' };
    const evaluation = await startEvaluation(arena, request);
    const { result, report, versions } = await evaluation.ended();
    const here = await compare(['call', 'reference-1'], 100, 'r');
    expect(versions[1]).toEqual({ kind: 'policy', policy: 'reference-1' });
    expect([result, report.leaks]).toEqual([here.result, here.report.leaks]);
    expect(report.leaks[0].description).toBe('Calls a bet with a weak hand on the river');

    const { status, body } = await arena.post('/api/evaluations', { ...request, ante: 5 }, evaluation);
    expect([status, body.error]).toEqual([400, 'reference-1 plays with no ante.']);
  });

  it("gives submitted code a memory for each rotation, and counts each side's faults", async () => {
    const source = `\uFEFFexport function decide({ handNumber }, { memory }) {\r
      if (memory.last === handNumber) throw new Error('Seen before.');\r
      if (handNumber === 7) throw new Error('After ' + memory.last);\r
      memory.last = handNumber;\r
      return { action: 'fold' };\r
    }`;
    const request = {
      candidate: { name: 'v2', source },
      baseline: { name: 'v1', source: CALLER_SOURCE },
      deals: 10,
    };
    const { report } = await (await startEvaluation(arena, request)).ended();
    expect(report.baseline.faults).toEqual({});
    expect(report.candidate.faults).toEqual({ error: 5 });
    expect(report.candidate.firstFaults).toEqual([
      { kind: 'error', message: expect.stringContaining('After 6'), line: 3, deal: 7 },
    ]);
  });

  it('of the Qualifier or the puzzles gives what one process gets from the seed', async () => {
    const source = 'export const decide = (view) => view.observation.legal_actions[0];';
    const [waiting, guessing] = await Promise.all([
      startEvaluation(arena, {
        game: 'qualifier',
        candidate: { source },
        baseline: policy('hunter'),
        size: 8,
        deals: undefined,
        seed: 'q',
      }),
      startEvaluation(arena, {
        game: 'puzzles',
        candidate: policy('solver'),
        baseline: policy('random'),
        size: 3,
        deals: undefined,
        seed: 'p',
      }),
    ]);
    expect(await waiting.ended()).toMatchObject({
      progress: { played: 8, size: 8 },
      result: { ...(await evaluate(qualifier, [{ source }, 'hunter'], 8, 'q')).result, verdict: 'worse' },
    });
    expect((await guessing.ended()).result).toEqual(
      (await evaluate(puzzles, ['solver', 'random'], 3, 'p')).result,
    );
    const { episodes } = (await arena.get(`${guessing.path}/observations/1`, guessing)).body;
    expect(episodes[0].decisions.at(-1).action).toEqual({ answers: episodes[0].replay.answers });
  });

  it('fails with the cause if a player makes no decision of its own', async () => {
    const candidate = { name: 'v2', source: 'export function decide() { return nothing; }' };
    expect(await (await startEvaluation(arena, { candidate, deals: 10 })).ended()).toMatchObject({
      status: 'failed',
      failure: {
        reason: 'player-failed',
        message: expect.stringMatching(/^v2 failed all .* line 1: ReferenceError/),
      },
      result: null,
    });
  });

  it("keeps telling of one block's pause while the others go on", async () => {
    const evaluation = await startEvaluation(arena, {
      candidate: { name: 'v2', source: CALLER_SOURCE },
      deals: 100_000,
    });
    const paused = { reason: 'provider-error', message: 'Down.', until: '2999-01-01T00:00:00.000Z' };
    await arena.sql('UPDATE runs SET paused = $2 WHERE id = $1', [evaluation.id, JSON.stringify(paused)]);
    const { progress: before } = await evaluation.read();
    const later = await evaluation.until(({ progress }) => progress.dealsPlayed > before.dealsPlayed);
    await evaluation.cancel();
    expect(later.paused).toEqual(paused);
  });

  it('can be cancelled, which gives no result and ends a wait', async () => {
    const evaluation = await startEvaluation(arena, {
      candidate: { name: 'v2', source: CALLER_SOURCE },
      deals: 100_000,
    });
    const waiting = evaluation.read({ wait: 30 });
    const cancelled = await evaluation.cancel();
    expect(cancelled).toMatchObject({
      status: 'cancelled',
      result: null,
      report: null,
      endedAt: expect.any(String),
    });
    expect(await waiting).toEqual(cancelled);
    expect(await evaluation.cancel()).toEqual(cancelled);
  });

  it('is listed for its owner, newest first, and does not exist for anyone else', async () => {
    const [owner, stranger] = [await arena.register(), await arena.register()];
    const first = await startEvaluation(arena, { deals: 10 }, owner);
    const second = await startEvaluation(arena, { deals: 10 }, owner);
    const listOf = async ({ key }) => (await arena.get('/api/evaluations', { key })).body;
    expect(await listOf(owner)).toMatchObject({
      evaluations: [{ id: second.id }, { id: first.id }],
      total: 2,
    });
    expect(await listOf(stranger)).toEqual({ evaluations: [], total: 0 });

    const answers = await Promise.all([
      arena.get(first.path, stranger),
      arena.post(`${first.path}/cancel`, undefined, stranger),
      arena.get(`${first.path}/deals/1`, stranger),
      arena.get('/api/evaluations/nonsense', owner),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(Array(4).fill('EVALUATION_NOT_FOUND'));
    expect((await arena.get(first.path)).status).toBe(401);
  });

  it('is started once for one Idempotency-Key', async () => {
    const options = { key: (await arena.register()).key, headers: { 'idempotency-key': randomUUID() } };
    const start = (deals) =>
      arena.post('/api/evaluations', { candidate: policy('call'), baseline: policy('fold'), deals }, options);
    const [first, again] = await Promise.all([start(10), start(10)]);
    expect(again.body).toMatchObject({ id: first.body.id, seed: first.body.seed });
    expect((await start(11)).status).toBe(409);
  });

  it.each([
    [{ candidate: { name: 'a', remote: true } }, 'candidate cannot be a remote seat'],
    [{ field: [{ name: 'a', agentId: randomUUID() }] }, 'field[0] cannot be a remote seat'],
    [
      { baseline: { ...policy('opponent-model'), memoryToken: 'a'.repeat(32) } },
      'baseline cannot have a memoryToken',
    ],
    [{ candidate: { ...policy('call'), source: CALLER_SOURCE } }, 'candidate needs exactly one of'],
    [{ baseline: { name: 'a', source: 'export function decide( {' } }, 'baseline.source'],
    [{ baseline: undefined }, 'baseline is required'],
    [{ field: Array(9).fill(policy('call')) }, 'field must have from 1 to 8 items'],
    [{ deals: 100_001 }, 'deals must be from 10 to 100000'],
    [{ game: 'chess' }, 'game must be one of: poker, qualifier, puzzles'],
    [{ game: 'qualifier' }, 'candidate.policy must be one of: forager'],
    [{ game: 'puzzles', field: [policy('random')] }, 'field must be left out'],
    [{ deals: 10, size: 10 }, 'Give only size'],
    [{ candidate: { source: 'def decide(view):\n    return {}' } }, 'This looks like Python'],
    [{ candidate: { files: { 'bot.py': '', 'other.py': '' } } }, 'must include main.py'],
    [{ candidate: { files: { '../main.py': '' } } }, "inside the player's folder"],
    [{ candidate: { zip: 'AAAA' } }, 'The zip cannot be read'],
    [{ startingStack: 20 }, 'startingStack must be more than'],
    [{ game: 'puzzles', candidate: policy('random'), baseline: policy('random'), ante: 5 }, 'poker alone'],
    [{ smallBlind: 30 }, 'smallBlind (30) cannot be more'],
    [{ agentLimits: { decideTimeoutMs: 1 } }, 'agentLimits.decideTimeoutMs must be'],
  ])('is refused with %j', async (change, cause) => {
    const request = { candidate: policy('call'), baseline: policy('fold'), ...change };
    const { status, body } = await arena.post('/api/evaluations', request, await arena.register());
    expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
  });
});
