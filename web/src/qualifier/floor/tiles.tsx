import type { FloorFrame } from '../../api/shapes';
import { CELL, FLOOR_SIZE } from './geometry';
import styles from './tiles.module.css';

const CELLS = Array.from({ length: FLOOR_SIZE ** 2 }, (_, index) => ({
  x: index % FLOOR_SIZE,
  y: Math.floor(index / FLOOR_SIZE),
}));
const WARNING_TURNS = 2;
const GROUT = 3;

export function Tiles({ frame: { turn, zone } }: { frame: FloorFrame }) {
  const { safe, shrinks_on_turn: shrinksOn } = zone;
  const shrinksSoon = shrinksOn !== null && shrinksOn - turn <= WARNING_TURNS;

  function classOf(x: number, y: number) {
    const depth = safe ? Math.min(Math.min(x, y) - safe.min, safe.max - Math.max(x, y)) : -1;
    if (depth < 0) return styles.burning;
    if (depth === 0 && shrinksSoon) return styles.doomed;
    return (x + y) % 2 === 0 ? styles.even : styles.odd;
  }

  return (
    <g className={styles.tiles}>
      <pattern id="embers" width="18" height="18" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="18" height="18" fill="#2a1210" />
        <rect width="5" height="18" fill="#451a13" />
      </pattern>
      {CELLS.map(({ x, y }) => (
        <rect
          key={`${x} ${y}`}
          className={classOf(x, y)}
          x={x * CELL + GROUT}
          y={y * CELL + GROUT}
          width={CELL - 2 * GROUT}
          height={CELL - 2 * GROUT}
          rx="11"
        />
      ))}
      {safe && (
        <rect
          className={styles.border}
          x={safe.min * CELL}
          y={safe.min * CELL}
          width={(safe.max - safe.min + 1) * CELL}
          height={(safe.max - safe.min + 1) * CELL}
          rx="14"
        />
      )}
    </g>
  );
}
