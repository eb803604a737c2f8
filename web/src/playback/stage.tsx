import type { ReactNode } from 'react';
import styles from './stage.module.css';

interface StageProps {
  /** The table or the floor, and its transport. */
  children: ReactNode;
  /** Panels that comment on it. They take its height and scroll. */
  side: ReactNode;
}

export function Stage({ children, side }: StageProps) {
  return (
    <div className={styles.stage}>
      <div className={styles.screen}>{children}</div>
      <div className={styles.side}>{side}</div>
    </div>
  );
}
