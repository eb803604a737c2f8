import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { ALL_GAMES, ALL_ROUNDER, textIn } from './driver.js';

const arena = useSharedArena();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'bot.js'), ALL_ROUNDER);
writeFileSync(join(cwd, 'throws.js'), 'null.boom;\nexport function decide() {}');

const POLICIES = [{ policy: 'minraise' }, { policy: 'fold' }];

describe('a tournament on an arena', () => {
  it('gives the files of the command, which can be verified', async () => {
    const args = [
      'tournament',
      'bot.js',
      'random',
      'throws.js',
      ...ALL_GAMES,
      '--size',
      '12',
      '--seed',
      'same',
    ];
    const { key } = await arena.register();
    const runs = await Promise.all([
      runArena([...args, '--out', 'here'], { cwd }),
      runArena([...args, '--out', 'there', '--url', arena.url, '--key', key], { cwd }),
    ]);
    expect(runs).toMatchObject(
      Array(2).fill({
        status: 0,
        stdout: runs[0].stdout,
        stderr: expect.stringContaining('throws does not load'),
      }),
    );
    for (const file of ['results.json', 'standings.csv', 'observations.csv', 'report.html']) {
      expect(textIn(cwd, 'there', file)).toBe(textIn(cwd, 'here', file));
    }
    expect((await runArena(['verify', 'there'], { cwd })).stdout).toMatch(/^Verified/);
  });

  it('shows its owner the results and any observation, and does not exist for others', async () => {
    const [owner, stranger] = [await arena.register(), await arena.register()];
    const { status, body } = await arena.post('/api/tournaments', { players: POLICIES, size: 40 }, owner);
    expect([status, body.format, body.games]).toEqual([202, 'round-robin', [{ game: 'poker', size: 40 }]]);
    const path = `/api/tournaments/${body.id}`;
    const { progress, results } = (await arena.get(path, { ...owner, query: { wait: 30 } })).body;
    expect(progress).toEqual({ played: 40, size: 40 });
    expect(results.games.poker).toMatchObject({
      standings: [
        { player: 'minraise', score: 75, rankRange: [1, 1] },
        { player: 'fold', score: -75 },
      ],
      pairs: [{ a: 'minraise', b: 'fold', difference: 150, verdict: 'better' }],
    });

    const observe = (query) =>
      arena.get(`${path}/observation`, {
        ...owner,
        query: { game: 'poker', player: 'fold', number: 40, ...query },
      });
    expect((await observe({ opponent: 'minraise' })).body.episodes.map(({ players }) => players)).toEqual([
      ['fold', 'minraise'],
      ['minraise', 'fold'],
    ]);
    expect((await observe({ opponent: 'nobody' })).body.code).toBe('OBSERVATION_NOT_FOUND');
    expect((await arena.get('/api/tournaments', owner)).body).toMatchObject({
      tournaments: [{ id: body.id }],
      total: 1,
    });
    for (const route of [path, `${path}/results.json`, `${path}/transcripts.jsonl`]) {
      expect((await arena.get(route, stranger)).body.code).toBe('TOURNAMENT_NOT_FOUND');
    }
    expect((await arena.get(`/api/evaluations/${body.id}`, owner)).status).toBe(404);
  });

  it('that is cancelled gives no figures', async () => {
    const owner = await arena.register();
    const { body } = await arena.post('/api/tournaments', { players: POLICIES, size: 100_000 }, owner);
    const path = `/api/tournaments/${body.id}`;
    expect((await arena.post(`${path}/cancel`, undefined, owner)).body).toMatchObject({
      status: 'cancelled',
      results: null,
    });
    expect((await arena.get(`${path}/observations.csv`, owner)).body.code).toBe('NOT_FINISHED');
  });

  it.each([
    [{ players: [{ policy: 'call' }, { name: 'Call ', policy: 'fold' }] }, 'Two players are named'],
    [{ players: [{ policy: 'call' }] }, 'players must have from 2 to 300 items'],
    [{ players: [{ policy: 'call' }, { source: '(' }] }, 'Fewer than 2 players load'],
    [{ games: ['chess'] }, 'must be one of: poker, qualifier, puzzles'],
    [{ games: ['poker', 'puzzles'] }, 'players[0].policy must be one of: solver, random in puzzles'],
    [{ size: 1 }, 'The size must be from 10 to 100000 for poker'],
  ])('is refused with %j', async (change, cause) => {
    const { status, body } = await arena.post(
      '/api/tournaments',
      { players: POLICIES, ...change },
      await arena.register(),
    );
    expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
  });
});
