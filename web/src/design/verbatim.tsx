import clsx from 'clsx';
import styles from './verbatim.module.css';

interface VerbatimProps {
  label: string;
  /** Shows only the label until it is opened. */
  folded?: boolean;
  marked?: boolean;
  children: string;
}

/** Text that a model or a program wrote or read, exactly as it was. */
export function Verbatim({ label, folded, marked, children }: VerbatimProps) {
  return (
    <details className={clsx(styles.verbatim, marked && styles.marked)} open={!folded}>
      <summary className="eyebrow">{label}</summary>
      <pre tabIndex={0}>{children}</pre>
    </details>
  );
}
