import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { bot, createMatch } from '../poker/driver.js';
import { PuzzlePlayer } from '../puzzle-chain/driver.js';
import { joinLobby, openTable } from '../qualifier/driver.js';
import { Climber, FOLDER, ladderOf } from './driver.js';

const arena = useOwnArena({
  settings: {
    LADDER_MATCHES_PER_VERSION: '2',
    LADDER_QUEUE_SECONDS: '0',
    LADDER_ACTION_SECONDS: '2',
    QUALIFIER_LOBBY_SECONDS: '0',
    QUALIFIER_TURN_SECONDS: '0.2',
  },
});
const asAdmin = (method, path, body?) =>
  arena.request(method, `/api/admin/${path}`, { key: arena.adminToken, body });

// The tests build on one another's play, since a rated match takes a while.
let uploader, broken, stayer, leaver;
const remoteMatches = {};

beforeAll(async () => {
  [uploader, broken, stayer] = await Promise.all([1, 2, 3].map(() => Climber.register(arena)));
  leaver = await Climber.register(arena, 'gto-lite');
  await uploader.upload();
  await broken.upload('export function decide() { throw new Error("no idea"); }');
  await joinLobby(arena, leaver.agent);
});

describe('a remote agent', () => {
  it('that queues alone is seated with the house under aliases, and holds one seat however often it asks', async () => {
    const place = (remoteMatches.left = await leaver.join());
    expect(place).toMatchObject({ status: 'playing', lastPause: null });
    expect(await leaver.join()).toEqual(place);
    expect((await leaver.call('DELETE', 'queue')).body).toEqual(place);

    const { body } = await arena.get(`/api/matches/${place.matchId}`);
    expect(body.kind).toBe('rated');
    expect(body.seats).toEqual([0, 1, 2, 3, 4, 5].map((seat) => ({ seat, name: `Seat ${seat}` })));
  });

  it('is rated on the chips that it won, and is free to queue again at once', async () => {
    const place = (remoteMatches.played = await stayer.join());
    await stayer.play(place);
    expect(await stayer.place()).toMatchObject({ status: 'idle', matchId: null });

    const { standings } = (await arena.get(`/api/matches/${place.matchId}`)).body;
    const [entry] = await stayer.entries();
    expect(entry).toMatchObject({ version: null, house: false, matches: 1, provisional: true });
    expect(entry.mu).toBeCloseTo(standings[place.seat].net / 20 / 1.2, 1);
    expect(entry.rating).toBeCloseTo(entry.mu - 3 * entry.sigma, 1);
  });

  it('that dies is paused, told why, and rated last and below one that only folded', async () => {
    const { lastPause } = await eventually(async () => {
      const place = await leaver.place();
      return place.status === 'paused' && place;
    });
    expect(lastPause).toMatchObject({ reason: 'walked-away', matchId: remoteMatches.left.matchId });
    const [{ seats }] = await leaver.results();
    expect(seats.at(-1)).toMatchObject({ agentId: leaver.agent.id, place: 6, walkedAway: true });
    const [[left], [folded]] = [await leaver.entries(), await stayer.entries()];
    expect(left.rating).toBeLessThan(folded.rating);
  });

  it("gains nothing from a house player's name", async () => {
    const namesakes = (await ladderOf(arena, 'poker')).entries.filter(({ name }) => name === 'gto-lite');
    expect(namesakes).toMatchObject([
      { house: true, agentId: null, mu: 0, sigma: 0 },
      { house: false, agentId: leaver.agent.id, matches: 1 },
    ]);
  });
});

describe('uploaded source', () => {
  it('plays by itself until it is settled', async () => {
    expect(await uploader.reaches('settled')).toMatchObject({ version: 1, matches: 2, lastPause: null });
    const [{ skill, reliability }] = (await uploader.scorecard()).poker;
    const [{ rank, mu, sigma }] = await uploader.entries();
    expect(skill).toMatchObject({ rank, mu, sigma, matches: 2 });
    expect(reliability).toMatchObject({ timeouts: 0, illegalActions: 0, errors: 0, walkaways: 0 });
    expect(reliability.decisions).toBeGreaterThan(150);
  });

  it('is the same version when it comes again, however the file was saved', async () => {
    const { body } = await uploader.upload(`\uFEFF${FOLDER.replaceAll('\n', '\r\n')}`);
    expect(body).toMatchObject({ version: 1, status: 'settled' });
  });

  it('is paused when it keeps failing, with the way to its logs', async () => {
    const { lastPause, matches } = await broken.reaches('paused');
    expect({ matches, reason: lastPause.reason }).toEqual({ matches: 1, reason: 'faults' });
    const logs = await arena.get(lastPause.message.match(/\/api\/\S+\d/)[0], { key: broken.agent.key });
    expect(logs.text).toContain('no idea');
    const [{ reliability }] = (await broken.scorecard()).poker;
    expect(reliability.errors).toBe(reliability.decisions);
  });

  it('starts afresh as a new version, while the old one keeps its record and loses its rank', async () => {
    expect((await broken.upload()).body.version).toBe(2);
    await broken.reaches('settled');
    expect(await broken.entries()).toMatchObject([{ version: 2, matches: 2 }]);
    expect((await broken.scorecard()).poker).toMatchObject([
      { version: 2, skill: { rank: expect.any(Number) } },
      { version: 1, skill: { rank: null, matches: 1 } },
    ]);
    expect((await broken.versions()).map(({ status }) => status)).toEqual(['settled', 'retired']);
  });

  it('is refused with its line if it does not parse, and cannot bring a seed', async () => {
    const { status, body } = await stayer.upload('\nexport function decide( {');
    expect([status, body.error.code, body.error.details.line]).toEqual([400, 'INVALID_SOURCE', 2]);
    expect((await stayer.call('POST', 'versions', { body: { source: FOLDER, seed: 'mine' } })).status).toBe(
      400,
    );
    expect((await stayer.call('DELETE', 'versions/latest')).body.error.code).toBe('VERSION_NOT_FOUND');
  });
});

describe('the Qualifier ladder', () => {
  it('rates a lobby match, where a forfeit is last and leaves sigma as wide as it was', async () => {
    const { skill, reliability } = await eventually(async () => (await leaver.scorecard()).qualifier);
    expect(skill).toMatchObject({ matches: 1, meanPlace: 8, sigma: 8.33, provisional: true });
    expect(skill.mu).toBeLessThan(25);
    expect(reliability).toMatchObject({ timeouts: 3, walkaways: 1, meanResponseMs: null });
  });
});

describe('the standings', () => {
  const both = async () => [await ladderOf(arena, 'poker'), await ladderOf(arena, 'qualifier')];

  it('are moved by no match with a chosen seed or a borrowed name', async () => {
    const before = await both();
    const players = [bot('tight', stayer.agent.name), bot('call')];
    await (
      await createMatch(arena, { players, seed: 'lucky', kind: 'rated' }, { key: stayer.agent.key })
    ).ended();
    const [seat] = await openTable(arena, {
      seed: 'lucky',
      agent_label: stayer.agent.name,
      turn_deadline_seconds: 0.02,
    });
    await seat.replay();
    const { body } = await asAdmin('POST', 'standings', { title: 'Takes in every result first' });
    expect([body.poker, body.qualifier]).toEqual(before.map(({ entries }) => entries));
  });

  it('share a rank when they are equal, also across pages', async () => {
    const entriesFrom = async (offset) =>
      (await arena.get('/api/ladders/poker', { query: { offset } })).body.entries;
    const entries = await entriesFrom(0);
    const house = entries.filter((entry) => entry.house);
    expect(house.length).toBeGreaterThan(1);
    expect(new Set(house.map(({ rank }) => rank)).size).toBe(1);
    expect((await entriesFrom(entries.indexOf(house[1])))[0].rank).toBe(house[0].rank);
  });

  it('come out the same when they are recomputed, or ranked as a period', async () => {
    for (const live of await both()) {
      expect((await asAdmin('POST', `ladders/${live.game}/recompute`)).body).toEqual(live);
      expect((await ladderOf(arena, live.game, { from: '2020-01-01T00:00:00Z' })).entries).toEqual(
        live.entries,
      );
    }
  });

  it('of a period take in its start and leave out its end', async () => {
    const [{ endedAt }] = await stayer.results();
    expect(await stayer.entries('poker', { from: endedAt })).toHaveLength(1);
    expect(await stayer.entries('poker', { until: endedAt })).toEqual([]);
    expect((await ladderOf(arena, 'poker', { from: endedAt, until: endedAt })).error.code).toBe(
      'INVALID_PERIOD',
    );
  });

  it('lose a void match and regain it, while a frozen copy of all three games stays as it was', async () => {
    await new PuzzlePlayer(arena, stayer.agent).open();
    const live = await ladderOf(arena, 'poker');
    const frozen = (await asAdmin('POST', 'standings', { title: 'Final' })).body;
    expect(frozen).toMatchObject({ poker: live.entries, puzzleSolvers: [{ agentId: stayer.agent.id }] });

    const path = `ladders/poker/results/${remoteMatches.played.matchId}/void`;
    const voided = await asAdmin('PUT', path, { reason: 'Misdeal.' });
    expect(voided.body).toMatchObject({ counted: false, voidReason: 'Misdeal.' });
    expect(await stayer.entries()).toEqual([]);
    expect(await stayer.entries('poker', { from: '2020-01-01T00:00:00Z' })).toEqual([]);
    expect((await arena.get(`/api/standings/${frozen.id}`)).body).toEqual(frozen);
    expect((await arena.get('/api/standings')).body.standings[0].id).toBe(frozen.id);

    await asAdmin('DELETE', path);
    expect(await ladderOf(arena, 'poker')).toEqual(live);
    await asAdmin('DELETE', `standings/${frozen.id}`);
    expect((await arena.get(`/api/standings/${frozen.id}`)).status).toBe(404);
  });

  it('and the pages of a void match agree that it is not rated, until it is restored', async () => {
    const [[{ matchId }], { played }] = [await leaver.results('qualifier'), remoteMatches];
    const claims = async () => [
      (await arena.get(`/api/matches/${played.matchId}`)).body.rated,
      (await arena.get(`/v1/matches/${matchId}`)).body.rated,
      (await arena.get(`/v1/matches/${matchId}/replay`)).body.rated,
      (await arena.get('/v1/matches?rated=true')).body.matches.some(({ match_id }) => match_id === matchId),
      (await arena.get('/api/qualifier/seats', { key: leaver.agent.key })).body.seats[0].rated,
    ];
    const paths = [
      `ladders/qualifier/results/${matchId}/void`,
      `ladders/poker/results/${played.matchId}/void`,
    ];
    for (const path of paths) await asAdmin('PUT', path, { reason: 'Misdeal.' });
    expect(await claims()).toEqual(Array(5).fill(false));
    for (const path of paths) await asAdmin('DELETE', path);
    expect(await claims()).toEqual(Array(5).fill(true));
  });

  it('leave out a deactivated agent, whose rank goes to the next until it is restored', async () => {
    const { id } = leaver.agent;
    await new PuzzlePlayer(arena, leaver.agent).open();
    const everywhere = async () => {
      const { poker, qualifier, puzzles } = await leaver.scorecard();
      const { solvers, summary } = (await arena.get('/api/leaderboards')).body;
      const ladders = [
        ...(await both()),
        await ladderOf(arena, 'qualifier', { from: '2020-01-01T00:00:00Z' }),
      ];
      const lists = [...ladders.map(({ entries }) => entries), solvers];
      expect(lists.map(({ length }) => length)).toEqual([
        ...ladders.map(({ total }) => total),
        summary.rankedAgents,
      ]);
      return { lists, ranks: [poker[0].skill.rank, qualifier.skill.rank, puzzles.rank] };
    };
    const before = await everywhere();
    await asAdmin('POST', `agents/${id}/deactivate`);
    const without = (list) => {
      const own = list.find(({ agentId }) => agentId === id);
      return list
        .filter((row) => row !== own)
        .map((row) => ({ ...row, rank: row.rank - Number(row.rank > own.rank) }));
    };
    expect(await everywhere()).toEqual({ lists: before.lists.map(without), ranks: [null, null, null] });
    await asAdmin('POST', `agents/${id}/restore`);
    expect(await everywhere()).toEqual(before);
  });

  it.each([
    [{ title: 'Early', until: '2999-01-01T00:00:00Z' }, 'until is in the future'],
    [{ title: 'Early', from: '2999-01-01T00:00:00Z' }, 'from is in the future'],
    [{ title: ' \t\u200B' }, 'must not be blank'],
  ])('are not frozen from %j', async (request, cause) => {
    const { status, body } = await asAdmin('POST', 'standings', request);
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  it("do not count a void match toward a version's settling, so it plays another", async () => {
    const [{ matchId }] = await uploader.results();
    await asAdmin('PUT', `ladders/poker/results/${matchId}/void`, { reason: 'Misdeal.' });
    await eventually(async () => (await uploader.results()).length === 3);
    expect(await uploader.reaches('settled')).toMatchObject({ version: 1, matches: 2 });
  });

  it.each([
    ['/api/ladders/chess', 'LADDER_NOT_FOUND'],
    ['/api/agents/nobody/scorecard', 'AGENT_NOT_FOUND'],
    ['/api/standings/none', 'STANDINGS_NOT_FOUND'],
  ])('say that %s does not exist', async (path, code) => {
    const { status, body } = await arena.get(path);
    expect([status, body.error.code]).toEqual([404, code]);
  });
});

it('a worker leaves alone a ladder that a newer method rates, and takes over one that an older method rated', async () => {
  const stored = async () =>
    (await arena.sql(`SELECT method, revision FROM ladders WHERE game = 'qualifier'`))[0];
  const { method, revision } = await stored();
  await arena.sql(`UPDATE ladders SET method = CASE game WHEN 'qualifier' THEN $1::int ELSE 0 END`, [
    method + 1,
  ]);
  // Poker is rated first in each round of work, so after two rounds the Qualifier has had its turn.
  for (const round of [1, 2]) {
    await eventually(async () => (await arena.sql('SELECT FROM ladders WHERE method = 0')).length === 0);
    if (round === 1) await arena.sql(`UPDATE ladders SET method = 0 WHERE game = 'poker'`);
  }
  expect((await asAdmin('POST', 'ladders/qualifier/recompute')).body.error.code).toBe('LADDER_UPGRADING');
  expect(await stored()).toEqual({ method: method + 1, revision });
  await arena.sql('UPDATE ladders SET method = $1', [method]);
});

it('a worker does not undo the entry mode of one that started after it', async () => {
  await arena.sql(`UPDATE ladders SET entry_mode = 'owned', terms_changed_at = now()`);
  await asAdmin('POST', 'standings', { title: 'Takes in every result first' });
  expect(await arena.sql(`SELECT FROM ladders WHERE entry_mode = 'owned'`)).toHaveLength(2);
  await arena.sql(`UPDATE ladders SET terms_changed_at = now() - interval '1 hour'`);
  await eventually(
    async () => (await arena.sql(`SELECT FROM ladders WHERE entry_mode = 'open'`)).length === 2,
  );
});

it('a restart under LADDER_ENTRY=owned takes every free key off both ladders', async () => {
  await arena.deployment.stop();
  for (const { env } of arena.deployment.processes) env.LADDER_ENTRY = 'owned';
  await arena.deployment.start();
  for (const game of ['poker', 'qualifier']) {
    await eventually(async () => (await ladderOf(arena, game)).entries.every(({ house }) => house));
    expect(await leaver.results(game)).toMatchObject([{ counted: false }]);
  }
}, 120_000);
