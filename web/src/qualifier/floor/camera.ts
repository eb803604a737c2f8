import type { FloorFrame } from '../../api/shapes';
import { CELL, FLOOR_SIZE, onFloor } from './geometry';

const CENTRE = (FLOOR_SIZE - 1) / 2;
/** In cells: the least that is shown around the centre, and the rim shown beyond what matters. */
const LEAST_REACH = 1;
const RIM = 0.6;
/** A little more than the floor, so that nothing on its edge is cut off. */
const WIDEST = 1.04;

/** The share of the floor's width that is in view. The camera closes in with the zone, and loses nobody. */
export function fieldOfView(frame: FloorFrame): number {
  const reaches = onFloor(frame).flatMap(({ x, y }) => [Math.abs(x - CENTRE), Math.abs(y - CENTRE)]);
  const reach = Math.max(LEAST_REACH, CENTRE - (frame.zone.safe?.min ?? CENTRE), ...reaches);
  return Math.min(WIDEST, (2 * (reach + RIM) + 1) / FLOOR_SIZE);
}

/** Where a coordinate of the floor appears, from 0 to 1 across the view. */
export const inView = (coordinate: number, field: number) =>
  0.5 + (coordinate / (FLOOR_SIZE * CELL) - 0.5) / field;
