import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable } from './driver.js';

const arena = useSharedArena();

const read = ({ matchId }, contestant) =>
  arena.get(`/api/qualifier/matches/${matchId}/views`, { query: { contestant } });

/** One step brings each contestant within earshot of a neighbour. */
function awayFromWall({ observation }) {
  const { x, y } = observation.contestants.find((entry) => 'energy' in entry);
  return {
    verb: 'move',
    args: { direction: x === 0 ? 'east' : x === 8 ? 'west' : y === 0 ? 'south' : 'north' },
  };
}

test('an ended match gives everybody the envelopes that a contestant was sent, without withheld speech', async () => {
  const seats = await openTable(arena, { entrants: 8 });
  const sent = [];
  for (let turn = 1; turn <= 3; turn++) {
    sent.push({ ...(await seats[0].reach(turn)), deadline_at: undefined });
    await Promise.all(
      seats.map(async (seat) => {
        const action = turn === 1 ? awayFromWall(await seat.reach(1)) : GUARD;
        await seat.act(turn, { ...GUARD, ...action, say: `This is ${seat.contestant}.` });
      }),
    );
  }
  await seats[0].reach(4);
  expect((await read(seats[0], 1)).body.code).toBe('MATCH_NOT_ENDED');
  await seats[0].abort();
  expect((await read(seats[0], 1)).body.views).toEqual(sent.map((view) => ({ view, random_key: null })));
  expect((await read(seats[0], 9)).status).toBe(400);

  const [{ speaker, text }] = sent[2].observation.heard;
  await arena.put(
    `/api/admin/qualifier/matches/${seats[0].matchId}/texts`,
    { contestant: speaker, turn: 2, field: 'say', allowed: false },
    { key: arena.adminToken },
  );
  const { views } = (await read(seats[0], 1)).body;
  expect(views[2].view.observation.heard).toEqual(
    sent[2].observation.heard.filter((said) => said.text !== text),
  );
});
