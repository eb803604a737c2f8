import type { FloorFrame } from '../../api/shapes';

export const FLOOR_SIZE = 9;
/** The side of a cell, in the picture's units. */
export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  scale: number;
}

export const centreOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

/** Those who stand, and those who fell in this very turn. */
export function onFloor({ contestants, events }: FloorFrame) {
  return contestants.filter(
    ({ id, standing }) =>
      standing || events.some(({ kind, contestant }) => kind === 'eliminated' && contestant === id),
  );
}

/** Where each contestant is drawn, by number. Those who share a cell shrink and stand in a ring. */
export function spotsOf(frame: FloorFrame): Map<number, Spot> {
  const present = onFloor(frame);
  return new Map(
    present.map((contestant) => {
      const crowd = present.filter(({ x, y }) => x === contestant.x && y === contestant.y);
      const centre = centreOf(contestant);
      if (crowd.length === 1) return [contestant.id, { ...centre, scale: 1 }];
      const angle = 2 * Math.PI * (crowd.indexOf(contestant) / crowd.length - 0.375);
      const radius = 22 + 2.5 * crowd.length;
      const x = centre.x + radius * Math.cos(angle);
      const y = centre.y + radius * Math.sin(angle);
      return [contestant.id, { x, y, scale: 0.8 - 0.055 * crowd.length }];
    }),
  );
}
