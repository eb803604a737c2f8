import { Trophy } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { dollars, percent } from '../design/format';
import { Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { TimeAgo } from '../design/time-ago';
import { useCredentials } from '../runs/key-gate';
import { titleOf } from './title';

const TONES = { running: 'accent', failed: 'bad', finished: undefined, cancelled: undefined } as const;

export function TournamentsPage() {
  const query = usePaging(25);
  const list = api.useQuery(
    'get',
    '/api/tournaments',
    { params: { query }, headers: useCredentials() },
    KEEP_FRESH,
  );
  return (
    <Page
      title="Tournaments"
      lead="Many players on the same seeds, ranked with error bars."
      actions={<Link to="/evaluations">This agent's evaluations</Link>}
    >
      <Panel title="Newest first" flush>
        <Loaded query={list}>
          {({ tournaments, total }) => (
            <>
              <DataTable
                label="Tournaments"
                rows={tournaments}
                columns={[
                  {
                    heading: 'Tournament',
                    kind: 'name',
                    cell: (each) => <Link to={`/tournaments/${each.id}`}>{titleOf(each)}</Link>,
                  },
                  {
                    heading: 'Status',
                    cell: ({ status, paused }) => (
                      <Badge tone={TONES[status]}>{paused ? 'paused' : status}</Badge>
                    ),
                  },
                  {
                    heading: 'Played',
                    kind: 'number',
                    optional: true,
                    cell: ({ progress }) => percent(progress.played / progress.size),
                  },
                  {
                    heading: 'Cost',
                    kind: 'number',
                    optional: true,
                    cell: ({ modelUse }) => (modelUse.calls > 0 ? dollars(modelUse.costUsd) : '–'),
                  },
                  {
                    heading: 'Started',
                    kind: 'number',
                    optional: true,
                    cell: ({ createdAt }) => <TimeAgo at={createdAt} />,
                  },
                ]}
                empty={
                  <EmptyList icon={Trophy} title="This agent has run none yet">
                    Start one with <code>arena tournament --url</code> or <code>POST /api/tournaments</code>.
                  </EmptyList>
                }
              />
              <Pager hasMore={query.offset + query.limit < total} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
