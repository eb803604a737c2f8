import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './row.module.css';

/** Things on one line, which wraps when it must. */
export function Row({ loose, children }: { loose?: boolean; children: ReactNode }) {
  return <span className={clsx(styles.row, loose && styles.loose)}>{children}</span>;
}
