import { Link } from 'react-router';
import styles from '../design/choices.module.css';
import { type Part, partsOf, standingOf } from './parts';
import { addressOf, useSource } from './source';

/** With a `player`, the tabs lead to that player in each ranking that has it. */
export function PartTabs({ current, player }: { current: Part; player?: string }) {
  const all = partsOf(useSource().results);
  const parts = all.filter(({ ranking }) => player === undefined || standingOf(ranking, player));
  if (parts.length < 2) return null;
  return (
    <nav className={styles.tabs} aria-label="Rankings">
      {parts.map(({ id, measure }) => (
        <Link
          key={id}
          to={addressOf({ game: id, ...(player !== undefined && { player }) })}
          aria-current={id === current.id ? 'page' : undefined}
          preventScrollReset
        >
          {measure.title}
        </Link>
      ))}
    </nav>
  );
}
