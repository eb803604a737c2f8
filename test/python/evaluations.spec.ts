import { zipSync } from 'fflate';
import { CALLER_SOURCE, policy, startEvaluation } from '../e2e/evaluations/driver.js';
import { useModelProvider } from '../harness/model-provider.js';
import { useOwnArena } from '../harness/use-arena.js';
import { ALL_ROUNDER, pathWithoutBubblewrap, PYTHON } from './python-players.js';

const provider = useModelProvider();
const arena = useOwnArena(() => ({ settings: { ...provider.settings(), PYTHON } }));

const AS_SOURCE = { source: ALL_ROUNDER, language: 'python' };
const AS_FILES = { files: { 'main.py': 'from play import decide', 'play.py': ALL_ROUNDER } };
const AS_ZIP = { zip: Buffer.from(zipSync({ 'bot/main.py': Buffer.from(ALL_ROUNDER) })).toString('base64') };

const requestOf = (game, candidate, size = 10) => ({
  game,
  candidate,
  baseline: policy('random'),
  deals: undefined,
  size,
});

async function restartWorkers(PATH) {
  for (const worker of arena.deployment.workers) {
    await worker.stop();
    worker.env.PATH = PATH;
    await worker.start();
  }
}

describe('Python over REST', () => {
  it.each([
    ['poker', AS_SOURCE, 10],
    ['qualifier', AS_FILES, 3],
    ['puzzles', AS_ZIP, 3],
  ])('is evaluated in %s, and its prints are in the report', async (game, candidate, size) => {
    const { status, report } = await (await startEvaluation(arena, requestOf(game, candidate, size))).ended();
    expect([status, report.candidate.faults]).toEqual(['finished', {}]);
    expect(report.candidate.logs[0].text).toBe(`playing ${game}`);
  });

  it('is left to others by a worker without bubblewrap, which says so, and is refused once no other is left', async () => {
    await restartWorkers(pathWithoutBubblewrap(arena.deployment.folder));
    expect(arena.logs()).toMatch(/apt-get install bubblewrap.*this worker takes no Python work/);
    const lastHeardOfAnAbleWorker = (when) =>
      arena.sql('UPDATE python_support SET said_at = now() + $1 WHERE is_able', [when]);

    await lastHeardOfAnAbleWorker('1 hour');
    const waiting = await startEvaluation(arena, requestOf('poker', AS_SOURCE));
    const later = await startEvaluation(arena, requestOf('poker', { source: CALLER_SOURCE }));
    expect((await later.ended()).status).toBe('finished');
    expect(await waiting.read({ wait: 1 })).toMatchObject({
      status: 'running',
      progress: { dealsPlayed: 0 },
    });

    await lastHeardOfAnAbleWorker('-1 hour');
    expect(
      await arena.post('/api/evaluations', requestOf('poker', AS_SOURCE), { key: waiting.key }),
    ).toMatchObject({
      status: 503,
      body: { code: 'NO_PYTHON', error: expect.stringContaining('bubblewrap') },
    });

    await restartWorkers(process.env.PATH);
    expect((await waiting.ended()).status).toBe('finished');
  });
});
