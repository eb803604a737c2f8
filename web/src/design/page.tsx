import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './page.module.css';

export type Game = 'poker' | 'puzzles' | 'qualifier';

export const accentOf = (game: Game | undefined) => game && { '--accent': `var(--${game})` };

interface PageProps {
  title: string;
  game?: Game;
  /** Above the title: where the page belongs. */
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  /** `stage` leaves the room to a table or a floor; `narrow` is for one form. */
  layout?: 'stage' | 'narrow';
  children?: ReactNode;
}

export function Page({ title, game, eyebrow, lead, actions, layout, children }: PageProps) {
  return (
    <div className={clsx(styles.page, layout && styles[layout])} style={accentOf(game)}>
      <title>{`${title} · Agent Arena`}</title>
      <header className={styles.header}>
        <div className={styles.heading}>
          {eyebrow && <div className={clsx('eyebrow', styles.eyebrow)}>{eyebrow}</div>}
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}
