import type { FloorFrame } from '../../api/shapes';
import { CELL, centreOf, FLOOR_SIZE } from './geometry';
import styles from './weather.module.css';

const SIDE = FLOOR_SIZE * CELL;
/** A gale blows against the direction that it forbids. */
const GALE_DEGREES = { west: 0, north: 90, east: 180, south: 270 };
const GUSTS = Array.from({ length: FLOOR_SIZE - 1 }, (_, index) => (index + 1) * CELL);

/** How the effects in force look on the floor. */
export function Weather({ frame: { effects } }: { frame: FloorFrame }) {
  const drops = [...effects.announced, ...effects.active].filter((effect) => effect.kind === 'supply_drop');
  return (
    <>
      {drops.map(({ at, first_turn }) => (
        <circle key={first_turn} className={styles.drop} cx={centreOf(at).x} cy={centreOf(at).y} r="56" />
      ))}
      {effects.active.map((effect) => {
        if (effect.kind === 'supply_drop') return null;
        if (effect.kind !== 'gale') {
          return (
            <rect key={effect.kind} className={styles[effect.kind]} width={SIDE} height={SIDE} rx="14" />
          );
        }
        return (
          <g
            key={effect.kind}
            className={styles.gale}
            transform={`rotate(${GALE_DEGREES[effect.direction]} ${SIDE / 2} ${SIDE / 2})`}
          >
            {GUSTS.map((y) => (
              <line key={y} x2={SIDE} y1={y} y2={y} style={{ '--lead': (y * y) % 370 }} />
            ))}
          </g>
        );
      })}
    </>
  );
}
