import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import { accentOf, type Game } from './page';
import styles from './panel.module.css';

interface PanelProps {
  title: string;
  /** Gives the panel that game's colour, on a page about several. */
  game?: Game;
  /** Beside the title: a note, a link or a control. */
  aside?: ReactNode;
  /** Lets a table or a list reach the panel's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, game, aside, flush, children }: PanelProps) {
  const id = useId();
  return (
    <section
      className={clsx(styles.panel, game && styles.tinted)}
      style={accentOf(game)}
      aria-labelledby={id}
    >
      <header className={styles.header}>
        <h2 id={id}>{title}</h2>
        {aside && <div className={styles.aside}>{aside}</div>}
      </header>
      <div className={clsx(styles.body, flush && styles.flush)}>{children}</div>
    </section>
  );
}

/** Panels side by side, for as long as there is room. With `wide`, the first of two takes most of it. */
export function Columns({ wide, children }: { wide?: boolean; children: ReactNode }) {
  return <div className={clsx(styles.columns, wide && styles.wide)}>{children}</div>;
}
