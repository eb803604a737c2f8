import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { MatchHistory } from '../../../src/games/qualifier-door/history/match-history.js';
import { QualifierResults } from '../../../src/games/qualifier-door/history/qualifier-results.js';
import { QualifierMatch } from '../../../src/games/qualifier-door/matches/match.entity.js';
import { QualifierSeat } from '../../../src/games/qualifier-door/matches/seat.entity.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { GUARD, openTable } from './driver.js';

const arena = useSharedArena();
let dataSource;

beforeAll(async () => {
  const { databaseUrl, folder } = arena.address;
  const url = databaseUrl ?? readFileSync(join(folder, '.data', 'database-url'), 'utf8');
  const entities = [QualifierMatch, QualifierSeat];
  dataSource = await new DataSource({
    type: 'postgres',
    url,
    entities,
    parseInt8: true,
    installExtensions: false,
  }).initialize();
});
afterAll(() => dataSource.destroy());

it('exports a result for each seat, in finishing order, and none for an aborted match', async () => {
  const [[slow], [quick], [aborted]] = [
    await openTable(arena),
    await openTable(arena),
    await openTable(arena),
  ];
  await slow.act(1, {});
  await slow.act(1, { ...GUARD, verb: 'eat' });
  await slow.act(1, { ...GUARD, verb: 'dance' });
  await aborted.abort();
  await quick.playOut();
  const last = await slow.playOut();

  const results = new QualifierResults(dataSource, new MatchHistory(dataSource));
  const ids = [slow.matchId, quick.matchId, aborted.matchId];
  const ours = (await results.after(0, 10_000)).filter(({ matchId }) => ids.includes(matchId));
  expect(ours.map(({ matchId }) => matchId)).toEqual([quick.matchId, slow.matchId]);
  expect(await results.after(ours[1].finishNumber - 1, 1)).toEqual([ours[1]]);

  const [entrant, ...house] = ours[1].seats;
  expect(entrant).toMatchObject({
    agentId: slow.agent.id,
    place: last.observation.result.place,
    forfeited: false,
    actions: last.turn - 1,
    missedTurns: 0,
    shapeRejections: 1,
    ruleRejections: 2,
  });
  expect(entrant.totalResponseMs).toBeGreaterThan(0);
  expect(house.filter(({ houseStyle, place }) => houseStyle && place >= 1)).toHaveLength(7);
});
