import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './figures.module.css';
import { signed } from './format';

/** A row of headline numbers. */
export function Figures({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <div className={styles.group}>
      {label && <h3>{label}</h3>}
      <dl className={styles.figures}>{children}</dl>
    </div>
  );
}

export function Figure({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.figure}>
      <dt className="eyebrow">{label}</dt>
      <dd className={styles.value}>{children}</dd>
      {note && <dd className={styles.note}>{note}</dd>}
    </div>
  );
}

export function Gain({ value, decimals, unit }: { value: number; decimals?: number; unit?: string }) {
  const shown = Number(value.toFixed(decimals));
  return (
    <span className={clsx(styles.gain, shown > 0 && styles.up, shown < 0 && styles.down)}>
      {signed(value, decimals)}
      {unit}
    </span>
  );
}

/** The first is gilded, unless it is the `house`. */
export function Rank({ rank, house }: { rank: number; house?: boolean }) {
  return <span className={clsx(styles.rank, rank === 1 && !house && styles.first)}>{rank}</span>;
}

/** A share from 0 to 1, drawn beside the number that says it. */
export function Meter({ share, colour }: { share: number; colour?: string }) {
  return (
    <span
      className={styles.meter}
      style={{ '--share': Math.min(1, Math.max(0, share)), '--accent': colour }}
      aria-hidden
    />
  );
}
