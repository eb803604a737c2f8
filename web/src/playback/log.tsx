import { type ReactNode, type UIEvent, useLayoutEffect, useRef } from 'react';
import styles from './log.module.css';

const NEAR_END_PX = 8;

interface LogProps {
  label: string;
  /** Where it stays as lines are added, until the reader scrolls. Give it a new `key` to start over. */
  readFrom: 'start' | 'end';
  children: ReactNode;
}

/** A list that grows. It keeps the reader's place, and follows new lines only for a reader who is at its end. */
export function Log({ label, readFrom, children }: LogProps) {
  const lines = useRef<HTMLOListElement>(null);
  const follows = useRef(readFrom === 'end');
  useLayoutEffect(() => {
    if (follows.current) lines.current!.scrollTop = lines.current!.scrollHeight;
  });

  function notePlace({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    const isAtEnd = scrollHeight - clientHeight - scrollTop < NEAR_END_PX;
    follows.current = isAtEnd && (scrollTop > 0 || readFrom === 'end');
  }

  return (
    <ol ref={lines} className={styles.log} tabIndex={0} aria-label={label} onScroll={notePlace}>
      {children}
    </ol>
  );
}
