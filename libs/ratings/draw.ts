import { House, SEAT_COUNT } from '#libs/qualifier-kernel';
import { type Random, shuffled } from '#libs/seeded-random';
import { AGENTS_PER_TABLE, HOUSE_POLICIES, TABLE_SEATS } from './poker-format.js';
import type { LadderGame } from './result.js';

/** The policies that fill a table which has this many agents. */
const HOUSE_BESIDE: Record<LadderGame, (agents: number, random: Random) => string[]> = {
  poker: (agents, random) => shuffled(HOUSE_POLICIES, random).slice(0, TABLE_SEATS - agents),
  qualifier: (agents, random) => new House(String(random.below(2 ** 30))).cast(SEAT_COUNT - agents),
};

/**
 * Seats the waiting agents at random tables, and fills the other seats with house players. Two agents of one owner
 * never sit together, and one that is due to play `alone` gets its own table.
 */
export function drawTables<Waiting extends { readonly owner: string; readonly alone?: boolean }>(
  waiting: readonly Waiting[],
  random: Random,
  game: LadderGame = 'poker',
): (Waiting | string)[][] {
  const tables: Waiting[][] = [];
  for (const competitor of shuffled(waiting, random)) {
    const open = tables.find(
      (table) =>
        table.length < AGENTS_PER_TABLE &&
        table.every(({ owner, alone }) => !alone && owner !== competitor.owner),
    );
    if (open && !competitor.alone) open.push(competitor);
    else tables.push([competitor]);
  }
  return tables.map((table) => shuffled([...table, ...HOUSE_BESIDE[game](table.length, random)], random));
}
