import { Snowflake } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api } from '../api/client';
import type { Schemas } from '../api/shapes';
import { DataTable } from '../design/data-table';
import { moment } from '../design/format';
import { accentOf, Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Columns, Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { TimeAgo } from '../design/time-ago';
import { Authors, Solvers } from '../puzzles/rankings';
import { ENTRY_MODES } from './ladder';
import { Ratings } from './ratings';

const PAGE_SIZE = 50;

function periodOf({ from, until }: Schemas['FrozenStandings']): string {
  if (from && until) return `from ${moment(from)} until ${moment(until)}`;
  if (from) return `from ${moment(from)} until then`;
  return until ? `before ${moment(until)}` : 'before then';
}

export function FinalsList() {
  // One more than is shown tells whether there is a further page.
  const query = { ...usePaging(PAGE_SIZE), limit: PAGE_SIZE + 1 };
  return (
    <Panel title="Frozen for good" flush>
      <Loaded query={api.useQuery('get', '/api/standings', { params: { query } })}>
        {({ standings }) => (
          <>
            <DataTable
              label="Final standings"
              rows={standings.slice(0, PAGE_SIZE)}
              columns={[
                {
                  heading: 'Contest',
                  kind: 'name',
                  cell: ({ id, title }) => <Link to={`/ladders/finals/${id}`}>{title}</Link>,
                },
                { heading: 'Frozen', kind: 'number', cell: ({ frozenAt }) => <TimeAgo at={frozenAt} /> },
              ]}
              empty={
                <EmptyList icon={Snowflake} title="No final standings yet">
                  When a contest ends, its organiser freezes the rankings of all three games here.
                </EmptyList>
              }
            />
            <Pager hasMore={standings.length > PAGE_SIZE} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function FinalsPage() {
  const query = api.useQuery('get', '/api/standings/{id}', { params: { path: { id: useParams().id! } } });
  const { data } = query;
  return (
    <Page
      eyebrow={<Link to="/ladders/finals">Final standings</Link>}
      title={data?.title ?? 'Final standings'}
      lead={
        data &&
        `Frozen on ${moment(data.frozenAt)}, with the puzzle chain as it stood. The ratings count the matches that ended ${periodOf(data)}. ${ENTRY_MODES[data.entryMode]}.`
      }
    >
      <Loaded query={query}>
        {({ poker, qualifier, puzzleSolvers, puzzleAuthors, puzzleLevels }) => (
          <>
            <Panel title="Poker" flush>
              <Ratings game="poker" entries={poker} />
            </Panel>
            <Panel title="The Qualifier" flush>
              <Ratings game="qualifier" entries={qualifier} />
            </Panel>
            <div style={accentOf('puzzles')}>
              <Columns wide>
                <Solvers solvers={puzzleSolvers} totalLevels={puzzleLevels} />
                <Authors authors={puzzleAuthors} />
              </Columns>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
