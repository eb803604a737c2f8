import { number } from '../design/format';
import styles from './scrubber.module.css';

interface ScrubberProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

export function Scrubber({ label, min, max, value, onChange }: ScrubberProps) {
  return (
    <label className={styles.scrubber}>
      <span className="eyebrow">{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        value={value}
        style={{ '--share': max > min ? (value - min) / (max - min) : 0 }}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span className={styles.position} aria-hidden>
        {number(value)} <span className="muted">/ {number(max)}</span>
      </span>
    </label>
  );
}
