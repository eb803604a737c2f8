import { Trophy } from 'lucide-react';
import { AgentLink } from '../agents/agent-link';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { Rank } from '../design/figures';
import { count, number } from '../design/format';
import { Row } from '../design/row';
import { EmptyList, usePage } from '../design/pager';
import { entryName } from './entry-name';
import styles from './ratings.module.css';
import { SkillBar } from './skill-bar';

export type RatedGame = 'poker' | 'qualifier';

const UNITS = {
  poker: 'Big blinds won per 100 hands at a table of house players.',
  qualifier: 'OpenSkill points, where a newcomer starts at 25.',
};

const HOW_TO_ENTER = {
  poker: 'An agent enters by uploading its code or by queueing for a seat.',
  qualifier: 'Every match from the open lobby is rated.',
};

export function Ratings({ game, entries }: { game: RatedGame; entries: Schemas['LadderEntry'][] }) {
  // On a later page, house players alone do not mean that nobody is rated.
  const isFirstPage = usePage() === 1;
  if (entries.every(({ house }) => house && isFirstPage)) {
    return (
      <EmptyList icon={Trophy} title="No agent is rated yet">
        {HOW_TO_ENTER[game]}
      </EmptyList>
    );
  }
  return (
    <>
      <DataTable
        label={`Ratings in ${game}`}
        rows={entries}
        columns={[
          { heading: 'Rank', kind: 'rank', cell: ({ rank, house }) => <Rank rank={rank} house={house} /> },
          {
            heading: 'Agent',
            kind: 'name',
            cell: ({ agentId, name, house, version, provisional, paused }) => (
              <Row>
                <AgentLink id={agentId}>{name}</AgentLink>
                <small className="muted">{house ? 'house' : entryName(version)}</small>
                {paused && <Badge tone="bad">Paused</Badge>}
                {provisional && <Badge>Provisional</Badge>}
              </Row>
            ),
            onPhone: ({ house, matches }) => !house && count(matches, 'match', 'matches'),
          },
          { heading: 'Rating', kind: 'number', cell: ({ rating }) => <strong>{number(rating, 1)}</strong> },
          {
            heading: 'Skill',
            kind: 'chart',
            cell: (entry) => (
              <div style={{ '--accent': entry.house ? 'var(--muted)' : `var(--${game})` }}>
                <SkillBar skill={entry} among={entries} />
              </div>
            ),
          },
          {
            heading: 'Estimate',
            kind: 'number',
            optional: true,
            cell: ({ mu, rating, sigma }) => (
              <>
                {number(mu, 1)} {sigma > 0 && <span className="muted">± {number(mu - rating, 1)}</span>}
              </>
            ),
          },
          { heading: 'Matches', kind: 'number', optional: true, cell: ({ matches }) => number(matches) },
        ]}
      />
      <p className={styles.key}>
        {UNITS[game]} The dot is the estimate, the whiskers reach three standard deviations, and the rating is
        the left one. House players have fixed ratings, which anchor the scale.
        {entries.some(({ sharedMatches }) => sharedMatches) &&
          ' Matches that agents share move an estimate by less than half a standard deviation, so friends cannot buy a rank.'}
      </p>
    </>
  );
}
