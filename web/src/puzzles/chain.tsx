import { keepPreviousData } from '@tanstack/react-query';
import clsx from 'clsx';
import { Flag, Link2 } from 'lucide-react';
import { AgentLink } from '../agents/agent-link';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import type { Schemas } from '../api/shapes';
import { count, percent } from '../design/format';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Loaded } from '../design/states';
import styles from './chain.module.css';

const PAGE_SIZE = 60;

export function Chain() {
  const query = api.useQuery(
    'get',
    '/api/leaderboards/positions',
    { params: { query: usePaging(PAGE_SIZE, 'levels') } },
    { ...KEEP_FRESH, placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query}>
      {({ positions, hasMore }) => (
        <>
          {positions.length > 0 ? (
            <ol className={styles.chain}>
              {positions.map((level) => (
                <Position key={level.position} level={level} />
              ))}
            </ol>
          ) : (
            <EmptyList list="levels" icon={Link2} title="No levels here" />
          )}
          <Pager list="levels" hasMore={hasMore} />
        </>
      )}
    </Loaded>
  );
}

function Position({ level }: { level: Schemas['ChainPosition'] }) {
  const { position, solves, attempts, active, solveRate, firstSolver: first } = level;
  return (
    <li className={clsx(styles.link, solves === 0 && styles.unsolved)}>
      <span className={styles.ring} style={{ '--share': solveRate }}>
        <span className="visually-hidden">Position </span>
        {position}
      </span>
      {attempts > 0 && (
        <>
          <strong>{solves > 0 ? count(solves, 'solve') : 'Unsolved'}</strong>
          <span>{solves > 0 ? `${percent(solveRate)} of answers right` : count(attempts, 'attempt')}</span>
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
}
