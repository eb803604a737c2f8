import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { Visitor } from '../identity/visitor.js';
import { joinLobby } from '../qualifier/driver.js';
import { Climber, ladderOf } from './driver.js';

const arena = useOwnArena({
  apis: 1,
  settings: {
    LADDER_ENTRY: 'owned',
    LADDER_QUEUE_SECONDS: '2',
    QUALIFIER_LOBBY_SECONDS: '2',
    QUALIFIER_TURN_SECONDS: '0.05',
  },
});

async function personWith(agents, email?) {
  const person = await Visitor.signedIn(arena, email);
  const climbers = await Promise.all(Array.from({ length: agents }, () => Climber.register(arena)));
  for (const { agent } of climbers) await person.post('/api/me/agents/claim', { apiKey: agent.key });
  return climbers;
}

describe('under LADDER_ENTRY=owned', () => {
  it('the ladder says so, and a free key can neither upload nor queue', async () => {
    expect((await ladderOf(arena, 'poker')).entryMode).toBe('owned');
    const free = await Climber.register(arena);
    expect((await free.upload()).body.error.code).toBe('OWNER_REQUIRED');
    expect((await free.join()).error.code).toBe('OWNER_REQUIRED');
  });

  it("one person's agents never share a poker table, though they meet other people's", async () => {
    const [own, [other]] = [await personWith(3), await personWith(1)];
    const places = await Promise.all([other, ...own].map((climber) => climber.join()));
    const [theirs, ...ours] = places.map(({ matchId }) => matchId);
    expect(new Set(ours).size).toBe(3);
    expect(ours).toContain(theirs);

    await arena.post(`/api/admin/poker/matches/${theirs}/abort`, undefined, { key: arena.adminToken });
    expect(await other.place()).toMatchObject({ status: 'idle', lastPause: null });
    expect(await other.results()).toEqual([]);
  });

  it("neither a person's other agent nor a free key can sit beside theirs in the Qualifier", async () => {
    const climbers = [...(await personWith(2)), await Climber.register(arena)];
    const seats = [];
    for (const { agent } of climbers) seats.push(await joinLobby(arena, agent));
    expect(new Set(seats.map(({ matchId }) => matchId)).size).toBe(3);

    await Promise.all(seats.map((seat) => seat.replay()));
    const { body } = await arena.post('/api/admin/standings', { title: 'Final' }, { key: arena.adminToken });
    const rated = body.qualifier.flatMap(({ agentId }) => agentId ?? []);
    expect(rated.sort()).toEqual([climbers[0].agent.id, climbers[1].agent.id].sort());
  });

  it('a plus tag in an address does not make a second person at a table of either game', async () => {
    const addresses = ['twin@example.org', 'twin+1@example.org', 'twin+2@example.org'];
    const twins = (await Promise.all(addresses.map((email) => personWith(1, email)))).flat();
    const places = await Promise.all(twins.map((climber) => climber.join()));
    expect(new Set(places.map(({ matchId }) => matchId)).size).toBe(3);

    const seats = await Promise.all(twins.map(({ agent }) => joinLobby(arena, agent)));
    expect(new Set(seats.map(({ matchId }) => matchId)).size).toBe(3);
  });

  it('an agent that is deactivated is paused', async () => {
    const [climber] = await personWith(1);
    await climber.upload();
    await arena.sql('UPDATE agents SET active = false WHERE id = $1', [climber.agent.id]);
    await eventually(async () => {
      const paused = `SELECT FROM ladder_entries WHERE agent_id = $1 AND status = 'paused'`;
      return (await arena.sql(paused, [climber.agent.id])).length === 1;
    });
    await arena.sql('UPDATE agents SET active = true WHERE id = $1', [climber.agent.id]);
    expect((await climber.versions())[0].lastPause.reason).toBe('not-eligible');
    expect((await climber.call('DELETE', 'versions/latest')).body.status).toBe('retired');
  });
});
