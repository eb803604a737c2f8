import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch } from '../poker/driver.js';
import { PuzzlePlayer } from '../puzzle-chain/driver.js';
import { openTable } from '../qualifier/driver.js';
import { Visitor } from './visitor.js';

const arena = useSharedArena();

test('an owner, and nobody else, sees what an agent has played, even before the claim', async () => {
  const [seat] = await openTable(arena);
  const { agent } = seat;
  const player = new PuzzlePlayer(arena, agent);
  await player.solve();
  const open = await player.open();
  const [owner, stranger] = [await Visitor.signedIn(arena), await Visitor.signedIn(arena)];
  await owner.post('/api/me/agents/claim', { apiKey: agent.key });

  const path = `/api/me/agents/${agent.id}/activity`;
  expect((await owner.get(path)).body).toMatchObject({
    qualifier: [{ match_id: seat.matchId, playing: true }],
    puzzles: [{ id: open.id, position: 2 }, { position: 1 }],
  });
  expect((await owner.get(path, { query: { limit: 1 } })).body.puzzles).toHaveLength(1);
  expect((await owner.get(path, { query: { limit: 1, offset: 1 } })).body).toMatchObject({
    qualifier: [],
    puzzles: [{ position: 1 }],
    hasMore: { puzzles: false },
  });
  expect((await stranger.get(path)).status).toBe(404);
  const logs = await stranger.get(`/api/me/agents/${agent.id}/qualifier-matches/${seat.matchId}/logs`);
  expect(logs.body.error.code).toBe('AGENT_NOT_FOUND');
});

test("an owner reads the logs of an agent's poker match without its seat key", async () => {
  const [owner, rival] = [await Visitor.signedIn(arena), await Visitor.signedIn(arena)];
  const create = async (person) => (await person.post('/api/me/agents', { name: uniqueName() })).body;
  const [mine, theirs] = [await create(owner), await create(rival)];
  const source = `export function decide() { console.log('my plan'); throw new Error('my bug'); }`;
  const players = [{ name: uniqueName(), source }, bot('call')];
  const match = await createMatch(arena, { players, maxHands: 2 }, { key: mine.apiKey });
  await match.auto();
  await match.ended();

  const { poker } = (await owner.get(`/api/me/agents/${mine.agent.id}/activity`)).body;
  expect(poker).toMatchObject([{ matchId: match.matchId, status: 'finished' }]);
  const logs = (person, { agent }) => person.get(`/api/me/agents/${agent.id}/matches/${match.matchId}/logs`);
  const lines = (await logs(owner, mine)).body.seats[0].logs.map(({ text }) => text);
  expect(lines).toEqual(expect.arrayContaining(['my plan', expect.stringContaining('my bug')]));
  expect((await logs(rival, mine)).status).toBe(404);
  expect((await logs(rival, theirs)).body.seats).toEqual([]);
});
