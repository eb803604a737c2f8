import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './badge.module.css';

export function Badge({
  tone,
  children,
}: {
  tone?: 'live' | 'accent' | 'good' | 'bad';
  children: ReactNode;
}) {
  return <span className={clsx(styles.badge, tone && styles[tone])}>{children}</span>;
}
