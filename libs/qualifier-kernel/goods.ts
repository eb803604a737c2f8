import { z } from 'zod';
import { type Cell, cellSchema, inReadingOrder, isSameCell, mirrorImages } from './floor.js';

export const itemSchema = z.enum(['bread', 'circuit']);
export type Item = z.infer<typeof itemSchema>;
export const ITEMS = itemSchema.options;

/** How many of each item. */
export type Stock = Record<Item, number>;

export const CARRY_LIMIT: Stock = { bread: 4, circuit: 2 };

export const pileSchema = cellSchema.extend({ bread: z.int(), circuit: z.int() });
export type Pile = z.infer<typeof pileSchema>;

/** Each pile also lies on all its mirror images, so that no spawn is better placed than another. */
export const OPENING_GOODS: readonly Pile[] = [
  { x: 2, y: 2, bread: 2, circuit: 0 },
  { x: 4, y: 2, bread: 2, circuit: 0 },
  { x: 3, y: 3, bread: 2, circuit: 0 },
  { x: 4, y: 4, bread: 4, circuit: 0 },
  { x: 4, y: 3, bread: 0, circuit: 1 },
]
  .flatMap((pile) => mirrorImages(pile).map((cell) => ({ ...pile, ...cell })))
  .sort(inReadingOrder);

export function countAt(goods: readonly Pile[], cell: Cell, item: Item): number {
  return goods.find((pile) => isSameCell(pile, cell))?.[item] ?? 0;
}

/** The goods with a cell's stock raised or lowered: still in reading order, and without empty piles. */
export function restocked(goods: readonly Pile[], cell: Cell, change: Partial<Stock>): Pile[] {
  const changed = {
    x: cell.x,
    y: cell.y,
    bread: countAt(goods, cell, 'bread') + (change.bread ?? 0),
    circuit: countAt(goods, cell, 'circuit') + (change.circuit ?? 0),
  };
  const others = goods.filter((pile) => !isSameCell(pile, cell));
  return changed.bread + changed.circuit === 0 ? others : [...others, changed].sort(inReadingOrder);
}
