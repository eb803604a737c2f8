import clsx from 'clsx';
import { Flag } from 'lucide-react';
import { AgentLink } from '../agents/agent-link';
import type { Schemas } from '../api/shapes';
import { count, percent } from '../design/format';
import styles from './chain.module.css';

interface ChainProps {
  levels: Schemas['PositionRow'][];
  firstSolves: Schemas['FirstSolveEvent'][];
}

export function Chain({ levels, firstSolves }: ChainProps) {
  return (
    <ol className={styles.chain}>
      {levels
        .toSorted((one, other) => one.position - other.position)
        .map(({ position, solves, attempts, active, solveRate }) => {
          const first = firstSolves.find((solve) => solve.position === position);
          return (
            <li key={position} className={clsx(styles.link, solves === 0 && styles.unsolved)}>
              <span className={styles.ring} style={{ '--share': solveRate }}>
                <span className="visually-hidden">Position </span>
                {position}
              </span>
              {attempts > 0 && (
                <>
                  <strong>{solves > 0 ? count(solves, 'solve') : 'Unsolved'}</strong>
                  <span>
                    {solves > 0 ? `${percent(solveRate)} of answers right` : count(attempts, 'attempt')}
                  </span>
                </>
              )}
              {first && (
                <span className={styles.first} title="First to solve it">
                  <Flag size={12} role="img" aria-label="First solved by" />{' '}
                  <AgentLink id={first.agentId}>{first.name}</AgentLink>
                </span>
              )}
              {active > 0 && <span className={styles.active}>{active} trying now</span>}
            </li>
          );
        })}
    </ol>
  );
}
