import { z } from 'zod';

export const FLOOR_SIZE = 9;
export const FLOOR = { width: FLOOR_SIZE, height: FLOOR_SIZE };
export const CENTRE: Cell = { x: 4, y: 4 };

export const cellSchema = z.strictObject({
  x: z.int().describe('Column, from 0 in the west to 8 in the east.'),
  y: z.int().describe('Row, from 0 in the north to 8 in the south.'),
});
export type Cell = z.infer<typeof cellSchema>;

export const directionSchema = z.enum(['north', 'east', 'south', 'west']);
export type Direction = z.infer<typeof directionSchema>;
export const DIRECTIONS = directionSchema.options;

const OFFSETS: Record<Direction, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function neighbour(cell: Cell, direction: Direction): Cell {
  return { x: cell.x + OFFSETS[direction].x, y: cell.y + OFFSETS[direction].y };
}

export function stepsBetween(one: Cell, other: Cell): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function isOnFloor({ x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < FLOOR_SIZE && y < FLOOR_SIZE;
}

/** North to south, then west to east. */
export function inReadingOrder(one: Cell, other: Cell): number {
  return one.y - other.y || one.x - other.x;
}

/** The distinct cells that turning and mirroring the floor takes this one to, in reading order. */
export function mirrorImages(cell: Cell): Cell[] {
  const last = FLOOR_SIZE - 1;
  return [cell.x, last - cell.x]
    .flatMap((x) => [cell.y, last - cell.y].map((y) => ({ x, y })))
    .flatMap(({ x, y }) => [
      { x, y },
      { x: y, y: x },
    ])
    .filter((image, index, images) => images.findIndex((other) => isSameCell(image, other)) === index)
    .sort(inReadingOrder);
}
