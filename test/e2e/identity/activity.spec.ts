import { useSharedArena } from '../../harness/use-arena.js';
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
  expect((await stranger.get(path)).status).toBe(404);
});
