import { type Random, shuffled } from '#libs/seeded-random';
import { AGENTS_PER_TABLE, HOUSE_POLICIES, type HousePolicy, TABLE_SEATS } from './poker-format.js';

/**
 * Deals those waiting to tables at random, and fills the rest with the house. Two of one owner never sit together,
 * and one that is due to play `alone` gets a table to itself.
 */
export function drawTables<Waiting extends { readonly owner: string; readonly alone?: boolean }>(
  waiting: readonly Waiting[],
  random: Random,
): (Waiting | HousePolicy)[][] {
  const tables: Waiting[][] = [];
  for (const entrant of shuffled(waiting, random)) {
    const open = tables.find(
      (table) =>
        table.length < AGENTS_PER_TABLE &&
        table.every(({ owner, alone }) => !alone && owner !== entrant.owner),
    );
    if (open && !entrant.alone) open.push(entrant);
    else tables.push([entrant]);
  }
  return tables.map((table) =>
    shuffled([...table, ...shuffled(HOUSE_POLICIES, random)].slice(0, TABLE_SEATS), random),
  );
}
