import { useState } from 'react';
import { Button } from '../design/button';
import { number } from '../design/format';
import styles from './report.module.css';

/** The first rows of a long list, and a button that shows more. */
export function useFirst<Row>(all: readonly Row[], atFirst: number) {
  const [limit, setLimit] = useState(atFirst);
  const more = all.length > limit && (
    <div className={styles.more}>
      <span className="eyebrow">
        {number(limit)} of {number(all.length)}
      </span>
      <Button size="small" onClick={() => setLimit(limit * 10)}>
        Show more
      </Button>
    </div>
  );
  return { rows: all.slice(0, limit), more };
}
