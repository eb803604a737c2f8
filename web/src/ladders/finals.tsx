import { Snowflake } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api } from '../api/client';
import { DataTable } from '../design/data-table';
import { accentOf, Page } from '../design/page';
import { Columns, Panel } from '../design/panel';
import { Empty, Loaded } from '../design/states';
import { TimeAgo } from '../design/time-ago';
import { Authors, Solvers } from '../puzzles/rankings';
import { ENTRY_MODES } from './ladder';
import { Ratings } from './ratings';

export function FinalsList() {
  return (
    <Panel title="Frozen for good" flush>
      <Loaded query={api.useQuery('get', '/api/standings')}>
        {({ standings }) => (
          <DataTable
            label="Final standings"
            rows={standings}
            columns={[
              {
                heading: 'Contest',
                kind: 'name',
                cell: ({ id, title }) => <Link to={`/ladders/finals/${id}`}>{title}</Link>,
              },
              { heading: 'Frozen', kind: 'number', cell: ({ frozenAt }) => <TimeAgo at={frozenAt} /> },
            ]}
            empty={
              <Empty icon={Snowflake} title="No final standings yet">
                When a contest ends, its organiser freezes the rankings of all three games here.
              </Empty>
            }
          />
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
      lead={data && `Frozen on ${new Date(data.frozenAt).toLocaleString()}. ${ENTRY_MODES[data.entryMode]}.`}
    >
      <Loaded query={query}>
        {({ poker, qualifier, puzzleSolvers, puzzleAuthors }) => (
          <>
            <Panel title="Poker" flush>
              <Ratings game="poker" entries={poker} />
            </Panel>
            <Panel title="The Qualifier" flush>
              <Ratings game="qualifier" entries={qualifier} />
            </Panel>
            <div style={accentOf('puzzles')}>
              <Columns wide>
                <Solvers solvers={puzzleSolvers} totalLevels={puzzleSolvers[0]?.chainProgress ?? 0} />
                <Authors authors={puzzleAuthors} />
              </Columns>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
