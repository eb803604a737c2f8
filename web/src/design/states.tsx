import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon, SearchX, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain, isFinal } from '../api/refusal';
import { Button } from './button';
import styles from './states.module.css';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <Icon size={22} />
      </span>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading() {
  return (
    <div className={styles.loading} role="status" aria-busy>
      <span className="visually-hidden">Loading</span>
      <i />
      <i />
      <i />
    </div>
  );
}

/** What went wrong with something that the reader did. */
export function Problem({ children }: { children: ReactNode }) {
  return (
    <p className={styles.problem} role="alert">
      <CircleAlert size={18} />
      {children}
    </p>
  );
}

/** What a reader must know before trusting the rest of a page. */
export function Caveat({ children }: { children: ReactNode }) {
  return (
    <p className={styles.problem} role="note">
      <CircleAlert size={18} />
      <span>{children}</span>
    </p>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data, unknown>, 'data' | 'error'> & { refetch: () => Promise<unknown> };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or why there is none. Data that was once loaded stays while a refresh fails. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  const retry = <Button onClick={() => void refetch()}>Try again</Button>;
  return (
    <div role="alert">
      {isFinal(error) ? (
        <Empty icon={SearchX} title="Nothing to show">
          {explain(error)}
        </Empty>
      ) : (
        <Empty icon={Unplug} title="This did not load" action={retry}>
          {explain(error)}
        </Empty>
      )}
    </div>
  );
}
