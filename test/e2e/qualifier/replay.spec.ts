import { createHash, randomUUID } from 'node:crypto';
import { placings, replayMatch } from '#libs/qualifier-kernel';
import { kernelTurnsOf } from '../../../src/games/qualifier-door/history/public-views.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable, Seat } from './driver.js';

const arena = useSharedArena();

describe('a match that goes on', () => {
  it('shows the public its seed hash, and nothing of its players or floor', async () => {
    const [seat] = await openTable(arena);
    const { body, text } = await arena.get(`/v1/matches/${seat.matchId}`);
    expect(body).toMatchObject({ status: 'running', broadcast: false, seats: [], placings: [] });
    expect(body.seed_hash).toMatch(/^[\da-f]{64}$/);
    expect(text).not.toContain(seat.agent.id);

    const replay = await arena.get(`/v1/matches/${seat.matchId}/replay`, { key: seat.agent.key });
    expect([replay.status, replay.body.code]).toEqual([409, 'MATCH_NOT_ENDED']);
  });
});

describe('a finished match', () => {
  let seat, promisedHash, last, replay;
  beforeAll(async () => {
    [seat] = await openTable(arena, { agent_label: 'Heron' });
    promisedHash = (await arena.get(`/v1/matches/${seat.matchId}`)).body.seed_hash;
    last = await seat.playOut(({ turn }) => ({
      ...GUARD,
      diary: `Diary ${turn} <b>é😀</b>`,
      memory_note: 'private',
    }));
    replay = await seat.replay();
  });

  it('reveals the seed and salt that it promised', () => {
    expect(replay.seed).toMatch(/^[\da-f]{64}$/);
    expect(createHash('sha256').update(`${replay.salt}:${replay.seed}`).digest('hex')).toBe(promisedHash);
  });

  it('gives the same frames and placings when played again offline', () => {
    const again = replayMatch(replay.seed, kernelTurnsOf(replay.turns));
    expect(again.frames).toEqual(replay.frames);
    expect(placings(again.match)).toEqual(replay.placings);
    expect(replay.placings).toContainEqual({ contestant: 1, ...last.observation.result });
    expect(replay).toMatchObject({ rules_version: 1, turns_played: replay.turns.length, broadcast: true });
  });

  it('names its seats and keeps every diary, but no memory note', async () => {
    expect(replay.seats[0]).toEqual({
      contestant: 1,
      agent_id: seat.agent.id,
      house_style: null,
      label: 'Heron',
    });
    expect(new Set(replay.seats.slice(1).map(({ house_style }) => house_style)).size).toBe(4);
    const diaries = (await seat.plays()).map(({ diary }) => diary);
    expect(diaries).toEqual(
      Array.from({ length: last.turn - 1 }, (_, index) => `Diary ${index + 1} <b>é😀</b>`),
    );
    expect(JSON.stringify(replay)).not.toContain('private');
  });

  it("is in the public list, and among its agent's seats", async () => {
    const listed = async (query) =>
      (await arena.get('/v1/matches', { query: { limit: 200, ...query } })).body.matches.map(
        ({ match_id }) => match_id,
      );
    expect(await listed({})).toContain(seat.matchId);
    expect(await listed({ rated: false, broadcast: true })).toContain(seat.matchId);
    for (const query of [{ rated: true }, { broadcast: false }, { status: 'running' }]) {
      expect(await listed(query)).not.toContain(seat.matchId);
    }
    const { seats } = (await arena.get('/api/qualifier/seats', { key: seat.agent.key })).body;
    expect(seats).toMatchObject([
      { match_id: seat.matchId, playing: false, place: last.observation.result.place },
    ]);
  });

  it('is not found under another id', async () => {
    for (const id of [randomUUID(), 'no-uuid']) {
      expect((await arena.get(`/v1/matches/${id}/replay`)).status).toBe(404);
      expect((await arena.get(`/v1/matches/${id}`)).status).toBe(404);
    }
  });
});

describe('a private table', () => {
  const open = (agent, body) => arena.post('/api/qualifier/tables', body, { key: agent.key });

  it('seats agents named by id or nickname, who find it among their seats', async () => {
    const [opener, guest] = [await arena.register(), await arena.register()];
    const { body } = await open(opener, {
      agents: [guest.name.toUpperCase(), opener.id],
      turn_deadline_seconds: 99.5,
    });
    expect(body.seats).toEqual([
      { contestant_id: 1, agent_id: guest.id },
      { contestant_id: 2, agent_id: opener.id },
    ]);
    const { seats } = (await arena.get('/api/qualifier/seats?playing=true', { key: guest.key })).body;
    expect(seats).toMatchObject([
      { match_id: body.match_id, contestant_id: 1, rated: false, turn_deadline_seconds: 99.5 },
    ]);
    expect((await new Seat(arena, guest, body.match_id, 1).act(1)).status).toBe(202);
  });

  it('plays the same match from the same seed, under a different hash', async () => {
    const agent = await arena.register();
    const houseAlone = async (seed) =>
      (await arena.get(`/v1/matches/${(await open(agent, { agents: [], seed })).body.match_id}/replay`)).body;
    const [first, second, other] = [
      await houseAlone('one'),
      await houseAlone('one'),
      await houseAlone('two'),
    ];
    expect(second.frames).toEqual(first.frames);
    expect(second.seed_hash).not.toBe(first.seed_hash);
    expect(other.frames).not.toEqual(first.frames);

    const page = (await arena.get('/v1/matches?limit=2')).body;
    expect([page.matches.length, page.has_more]).toEqual([2, true]);
    expect(page.matches[0].ended_at >= page.matches[1].ended_at).toBe(true);
  });

  it('says what is wrong with a request', async () => {
    const agent = await arena.register();
    for (const [body, code] of [
      [{ agents: [randomUUID()] }, 'UNKNOWN_AGENT'],
      [{ agents: [agent.id, agent.name] }, 'AGENT_NAMED_TWICE'],
      [{ agents: [], agent_label: 'Mine' }, 'OPENER_NOT_SEATED'],
      [{ agents: Array(9).fill(agent.id) }, 'INVALID_REQUEST'],
      [{ turn_deadline_seconds: 0 }, 'INVALID_REQUEST'],
    ]) {
      expect(await open(agent, body)).toMatchObject({ status: 400, body: { code } });
    }
  });
});

describe('an exhibition', () => {
  it('is a finished, unrated match of the house, for anybody', async () => {
    const { status, body } = await arena.post('/api/qualifier/exhibitions');
    expect([status, body.status, body.rated, body.placings.length]).toEqual([201, 'finished', false, 8]);
    const { frames } = (await arena.get(`/v1/matches/${body.match_id}/replay`)).body;
    expect(frames).toHaveLength(body.turns_played + 1);
  });
});
