import { useId } from 'react';
import { NavLink } from 'react-router';
import styles from './choices.module.css';

interface ChoicesProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few: radio buttons that look like a switch. */
export function Choices<Value>({ label, options, value, onChange }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <div className={styles.choices} role="radiogroup" aria-label={label}>
      {options.map(([option, text], index) => (
        <label key={index}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

/** Pages that belong together. */
export function Tabs({ label, links }: { label: string; links: readonly (readonly [string, string])[] }) {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {links.map(([to, text]) => (
        <NavLink key={to} to={to} end preventScrollReset>
          {text}
        </NavLink>
      ))}
    </nav>
  );
}
