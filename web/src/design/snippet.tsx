import { CopyButton } from './copy-button';
import styles from './snippet.module.css';

export function Snippet({ label, children }: { label: string; children: string }) {
  return (
    <figure className={styles.snippet}>
      <figcaption>
        <span className="eyebrow">{label}</span>
        <CopyButton text={children} />
      </figcaption>
      <pre>{children}</pre>
    </figure>
  );
}
