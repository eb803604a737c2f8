import { number } from '../../design/format';
import styles from './chips.module.css';

const COLOURS = ['#ece7d8', '#e0484f', '#3d8bea', '#20292c', '#9563e0', '#f0b429'];
const TALLEST = 6;

/** A pile that grows, and changes colour, with the logarithm of its worth in big blinds. */
export function Chips({ amount, bigBlind }: { amount: number; bigBlind: number }) {
  const doublings = Math.max(0, Math.floor(Math.log2((2 * amount) / bigBlind)));
  const height = Math.min(TALLEST, doublings + 1);
  return (
    <span className={styles.chips}>
      <svg viewBox="0 0 24 18" aria-hidden>
        {Array.from({ length: height }, (_, level) => (
          <g
            key={level}
            transform={`translate(12 ${9 - 3.2 * level})`}
            color={COLOURS[Math.min(COLOURS.length - 1, Math.ceil((doublings - level) / 2))]}
          >
            <ellipse className={styles.edge} cy="2.8" rx="11" ry="6" />
            <ellipse rx="11" ry="6" fill="currentColor" />
            <ellipse className={styles.spots} rx="8.8" ry="4.6" pathLength="12" />
          </g>
        ))}
      </svg>
      {number(amount)}
    </span>
  );
}
