import type { FloorFrame } from '../../api/shapes';
import styles from './blows.module.css';
import type { Point, Spot } from './geometry';

const BOW = 75;

/** An arrow for each attack and gift of the turn. */
export function Blows({ frame, spots }: { frame: FloorFrame; spots: Map<number, Spot> }) {
  return (
    <g className={styles.blows}>
      <marker
        id="arrowhead"
        viewBox="0 0 10 10"
        refX="4"
        refY="5"
        markerWidth="3.4"
        markerHeight="3.4"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10z" fill="context-stroke" />
      </marker>
      {frame.events.map(
        (event, index) =>
          (event.kind === 'attacked' || event.kind === 'gave') && (
            <path
              key={index}
              className={styles[event.kind]}
              d={arcBetween(spots.get(event.contestant)!, spots.get(event.target)!)}
              pathLength="1"
              strokeWidth={6 * spots.get(event.target)!.scale}
              markerEnd="url(#arrowhead)"
            />
          ),
      )}
    </g>
  );
}

/** It bows to the left of its way, so that two who trade blows get an arrow each. */
function arcBetween(from: Spot, to: Spot): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = {
    x: (from.x + to.x) / 2 + (BOW * to.scale * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (BOW * to.scale * (to.x - from.x)) / length,
  };
  const start = toward(from, bend, 30 * from.scale);
  const end = toward(to, bend, 54 * to.scale);
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
