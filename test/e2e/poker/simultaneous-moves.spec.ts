import { eventually } from '../../harness/processes.js';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { createMatch, remote, rosterEntry } from './driver.js';

const arena = useSharedArena();

const MATCHES = 12;
const HANDS = 4;

test('moves of many matches that arrive together, each sent twice, are each stored once with their hands', async () => {
  const name = uniqueName('folder');
  const request = { players: [remote(name), remote()], maxHands: HANDS };
  const matches = await Promise.all(Array.from({ length: MATCHES }, () => createMatch(arena, request)));

  for (let hand = 0; hand < HANDS; hand++) {
    const states = await Promise.all(matches.map((match) => match.read()));
    const statuses = await Promise.all(
      matches.map(async (match, index) => {
        const { toAct, version } = states[index];
        const twice = await Promise.all([1, 2].map(() => match.act(toAct, { action: 'fold', version })));
        return twice.map(({ status }) => status).sort();
      }),
    );
    expect(statuses).toEqual(Array(MATCHES).fill([200, 409]));
  }

  for (const match of matches) {
    const { hands } = await match.replay();
    expect(hands.map(({ handNumber, actions }) => [handNumber, actions.length])).toEqual(
      [1, 2, 3, 4].map((handNumber) => [handNumber, 1]),
    );
  }
  await eventually(async () => (await rosterEntry(arena, name))?.hands === MATCHES * HANDS);
});
