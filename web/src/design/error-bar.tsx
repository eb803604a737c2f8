import clsx from 'clsx';
import styles from './error-bar.module.css';

interface ErrorBarProps {
  value: number;
  low: number;
  high: number;
  /** The two ends of the axis, which bars that are to be compared share. */
  axis: readonly [number, number];
  label: string;
  /** Marks a value on the axis, such as zero. */
  reference?: number;
  tentative?: boolean;
}

/** An estimate as a dot, between whiskers that show how far off it may be. */
export function ErrorBar({ value, low, high, axis: [from, to], label, reference, tentative }: ErrorBarProps) {
  const at = (point: number) => `${to > from ? (100 * (point - from)) / (to - from) : 50}%`;
  return (
    <svg className={clsx(styles.bar, tentative && styles.tentative)} role="img" aria-label={label}>
      <title>{label}</title>
      <line className={styles.axis} x1="0" x2="100%" y1="50%" y2="50%" />
      {reference !== undefined && (
        <line className={styles.reference} x1={at(reference)} x2={at(reference)} y1="0" y2="100%" />
      )}
      {high > low && (
        <>
          <line className={styles.span} x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
          <line x1={at(low)} x2={at(low)} y1="28%" y2="72%" />
          <line x1={at(high)} x2={at(high)} y1="28%" y2="72%" />
        </>
      )}
      <circle cx={at(value)} cy="50%" />
    </svg>
  );
}
