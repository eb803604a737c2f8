import { scaleLinear } from 'd3-scale';
import { curveMonotoneX, line } from 'd3-shape';
import type { PointerEvent } from 'react';
import { compact, number } from '../../design/format';
import { seatColour } from '../../design/seat-mark';
import styles from './stack-chart.module.css';

interface ChartPoint {
  handNumber: number;
  /** By seat. */
  chips: readonly number[];
}

interface StackChartProps {
  label: string;
  points: readonly ChartPoint[];
  /** The hand on the table. */
  hand: number;
  onPick: (hand: number) => void;
}

/** Both axes run from 0 to 100 and the picture stretches, so nothing has to be measured. */
export function StackChart({ label, points, hand, onPick }: StackChartProps) {
  const lastHand = points.at(-1)!.handNumber;
  const all = points.flatMap(({ chips }) => chips);
  const x = scaleLinear([0, lastHand], [0, 100]).clamp(true);
  const least = Math.min(...all);
  const y = scaleLinear([least, Math.max(least + 1, ...all)], [100, 0]).nice(5);
  const pathOf = (seat: number) =>
    line<ChartPoint>(
      ({ handNumber }) => x(handNumber),
      ({ chips }) => y(chips[seat]!),
    ).curve(curveMonotoneX)(points)!;

  // Stacks can differ in their last digits alone, so the labels keep them all.
  const levels = y.ticks(5).filter(Number.isInteger);
  const characters = Math.max(...levels.map((level) => number(level).length));

  function pick({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.max(1, Math.round(x.invert((100 * (clientX - left)) / width))));
  }

  return (
    <svg
      className={styles.chart}
      style={{ '--characters': characters }}
      role="img"
      aria-label={label}
      onPointerUp={pick}
    >
      {levels.map((tick) => (
        <g key={tick}>
          <line className={styles.grid} x1="0" x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
          <text x="-8" y={`${y(tick)}%`} dy="0.35em" textAnchor="end">
            {number(tick)}
          </text>
        </g>
      ))}
      {x
        .ticks(5)
        .filter(Number.isInteger)
        .map((tick) => (
          <text key={tick} x={`${x(tick)}%`} y="100%" dy="1.6em" textAnchor="middle">
            {compact(tick)}
          </text>
        ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {points[0]!.chips.map((_, seat) => (
          <path key={seat} d={pathOf(seat)} stroke={seatColour(seat)} />
        ))}
      </svg>
      <line className={styles.playhead} x1={`${x(hand)}%`} x2={`${x(hand)}%`} y1="0" y2="100%" />
    </svg>
  );
}
