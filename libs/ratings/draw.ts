import { type Random, shuffled } from '#libs/seeded-random';
import { AGENTS_PER_TABLE, HOUSE_POLICIES, type HousePolicy, TABLE_SEATS } from './poker-format.js';

/** Deals those waiting to tables at random, never two of one owner together, and fills the rest with the house. */
export function drawTables<Waiting extends { readonly owner: string }>(
  waiting: readonly Waiting[],
  random: Random,
): (Waiting | HousePolicy)[][] {
  const tables: Waiting[][] = [];
  for (const entrant of shuffled(waiting, random)) {
    const open = tables.find(
      (table) => table.length < AGENTS_PER_TABLE && table.every(({ owner }) => owner !== entrant.owner),
    );
    if (open) open.push(entrant);
    else tables.push([entrant]);
  }
  return tables.map((table) =>
    shuffled([...table, ...shuffled(HOUSE_POLICIES, random)].slice(0, TABLE_SEATS), random),
  );
}
