import { type ReactNode, useEffect, useRef } from 'react';
import styles from './log.module.css';

interface LogProps {
  label: string;
  /** When this changes, the log scrolls to its end. */
  version?: number;
  children: ReactNode;
}

export function Log({ label, version, children }: LogProps) {
  const lines = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (version !== undefined) lines.current?.scrollTo({ top: lines.current.scrollHeight });
  }, [version]);
  return (
    <ol ref={lines} className={styles.log} tabIndex={0} aria-label={label}>
      {children}
    </ol>
  );
}
