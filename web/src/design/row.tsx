import type { ReactNode } from 'react';
import styles from './row.module.css';

/** Things on one line, which wraps when it must. */
export function Row({ children }: { children: ReactNode }) {
  return <span className={styles.row}>{children}</span>;
}
