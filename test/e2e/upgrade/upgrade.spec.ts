import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Webhook } from 'standardwebhooks';
import { ReplayFile } from '../../../src/cli/verify/replay-file.js';
import { verifyReplay } from '../../../src/cli/verify/verify-replay.js';
import { findPostgresInstalls } from '../../../src/platform/private-database/postgres-install.js';
import { scratchFolder } from '../../harness/deployment.js';
import { startPostgres } from '../../harness/outside-services.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { Climber, ladderOf } from '../ladder/driver.js';
import { PuzzlePlayer } from '../puzzle-chain/driver.js';
import { Seat } from '../qualifier/driver.js';
import { useReceivers } from '../qualifier/receiver.js';
import { ENDINGS, expectedOf } from './endings.js';
import { RELEASE, SETTINGS, unpackFixture } from './fixture.js';

// The engine is the one that this run's arenas are on.
const topology = process.env.ARENA_TOPOLOGY ?? 'single';
const engine = topology === 'pglite' || findPostgresInstalls().length === 0 ? 'pglite' : 'postgres';

const folder = scratchFolder();
const dataDir = join(folder, 'data');
const { things, reads, endings } = unpackFixture(engine, folder);
const OPENED_AT = Date.now();
let postgres;

/** Puts the dump where the release had it: in a cluster in the data folder, or on a server that the pods share. */
async function restoreDump() {
  mkdirSync(dataDir);
  postgres = await startPostgres(dataDir);
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(readFileSync(join(folder, 'dump.sql'), 'utf8'));
  await client.end();
  if (topology === 'cluster') return { DATABASE_URL: postgres.url };
  writeFileSync(join(dataDir, 'database-password'), new URL(postgres.url).password);
  await postgres.stop();
  return { DATA_DIR: dataDir };
}

const arena = useOwnArena(async () => ({
  apis: 1,
  settings: { ...SETTINGS, ...(engine === 'postgres' ? await restoreDump() : { DATA_DIR: dataDir }) },
}));
const startReceiver = useReceivers();
afterAll(async () => {
  if (topology === 'cluster') await postgres?.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** A clock starts again after downtime. No read shows a live rating, which follows the method of the day. */
const MAY_CHANGE = ['deadlineAt', 'generatedAt'];

function bodyOf({ path, text }) {
  // A level's few challenges become a pool. Those of a session that is open must stay.
  const left = path.startsWith('/api/admin/levels/') ? [...MAY_CHANGE, 'challengeInputs'] : MAY_CHANGE;
  return JSON.parse(text, (key, value) => (left.includes(key) ? undefined : value));
}

describe(`what ${RELEASE} stored on ${engine}`, () => {
  it.each(reads.map((read) => [read.name, read]))('reads as it did: %s', async (_, read) => {
    const { status, body } = await arena.get(read.path, read.options);
    // The ladder plays on while this reads it.
    if (body.results) body.results = body.results.filter(({ endedAt }) => Date.parse(endedAt) < OPENED_AT);
    expect({ status, body }).toMatchObject({ status: read.status, body: bodyOf(read) });
  });

  it('gave replay files that still verify', () => {
    const replays = reads.filter(({ path }) => path.endsWith('/replay'));
    expect(replays).toHaveLength(5);
    const path = join(folder, 'replay.json');
    for (const replay of replays) {
      writeFileSync(path, replay.text);
      const file = new ReplayFile(path, path);
      const { seedHash, seed_hash } = bodyOf(replay);
      expect(verifyReplay(file.withoutHands(), file.hands())).toContainEqual([
        'Seed hash',
        seedHash ?? seed_hash,
      ]);
    }
  });

  it('keeps the quota that an admin set', async () => {
    const { quotas } = (await arena.get('/api/admin/quotas', { key: arena.adminToken })).body;
    expect(quotas.find(({ code }) => code === 'TOO_MANY_LIVE_MATCHES')).toMatchObject({ max: 77 });
  });

  it('signs webhooks with the secret that an agent already has', async () => {
    const { secret } = bodyOf(reads.find(({ path }) => path === '/api/agent/webhook-secret'));
    const { url, calls } = await startReceiver();
    await arena.post('/api/qualifier/tables', { webhook_url: url }, { key: things.owned.key });
    const { body, headers } = await eventually(() => calls[0]);
    expect(new Webhook(secret).verify(body, headers).turn).toBe(1);
  });
});

describe(`what ${RELEASE} left running on ${engine}`, () => {
  it.each(Object.keys(ENDINGS))('ends as it would have: %s', async (name) => {
    expect(endings[name].status).toBe('finished');
    expect(await ENDINGS[name](arena, things)).toMatchObject(expectedOf(endings[name]));
  });

  it('takes the answers to an open puzzle session', async () => {
    const { agent, session, answers } = things.puzzle;
    const player = new PuzzlePlayer(arena, agent);
    expect((await player.submit(session, answers)).body).toMatchObject({
      status: 'solved',
      queryBudget: { used: 2 },
    });
    expect((await player.open()).position).toBe(session.position + 1);
  });

  it('plays a Qualifier match to its end, with the action that was waiting for its turn to close', async () => {
    const seats = things.qualifier.map(
      ({ agent, matchId, contestant }) => new Seat(arena, agent, matchId, contestant),
    );
    await Promise.all(seats.map((seat) => seat.playOut()));
    const diaries = (await seats[0].plays()).map(({ diary }) => diary);
    expect(diaries.slice(0, 3)).toEqual([1, 2, 3].map((turn) => `Turn ${turn}, before the upgrade.`));
    expect(verifyReplay(await seats[0].replay())).toContainEqual(['Turns', expect.stringMatching(/^\d+$/)]);
  });

  it("plays an upload's match to its end, then its last one, and ranks it", async () => {
    const { agent, matchId } = things.ladder;
    const climber = new Climber(arena, agent);
    expect(await climber.reaches('settled')).toMatchObject({ version: 1, matches: 3 });
    await eventually(async () => (await climber.results()).length === 3);
    expect((await climber.results()).map((result) => result.matchId)).toContain(matchId);
    expect(verifyReplay((await arena.get(`/api/matches/${matchId}/replay`)).body)).toContainEqual([
      'Hands',
      '120',
    ]);
    const namesOn = async (game) => (await ladderOf(arena, game)).entries.map(({ name }) => name);
    await eventually(async () => (await namesOn('poker')).includes('Climbing'));
    expect([...(await namesOn('poker')), ...(await namesOn('qualifier'))]).toEqual(
      expect.arrayContaining(['Settled', 'Contestant']),
    );
  });

  it('sets no work aside', async () => {
    expect((await arena.get('/api/admin/set-aside', { key: arena.adminToken })).body).toMatchObject({
      total: 0,
    });
  });
});
