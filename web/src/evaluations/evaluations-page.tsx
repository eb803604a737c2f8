import { FlaskConical } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { TimeAgo } from '../design/time-ago';
import { countObservations, GAMES } from '../observations/games';
import { useCredentials } from '../runs/key-gate';
import { progressOf } from './progress';

export function EvaluationsPage() {
  const query = usePaging(25);
  const list = api.useQuery(
    'get',
    '/api/evaluations',
    { params: { query }, headers: useCredentials() },
    KEEP_FRESH,
  );
  return (
    <Page
      title="Evaluations"
      lead="Two players on the same seeds, and a verdict on which is better."
      actions={<Link to="/tournaments">This agent's tournaments</Link>}
    >
      <Panel title="Newest first" flush>
        <Loaded query={list}>
          {({ evaluations, total }) => (
            <>
              <DataTable
                label="Evaluations"
                rows={evaluations}
                columns={[
                  {
                    heading: 'Question',
                    kind: 'name',
                    cell: ({ id, candidate, baseline }) => (
                      <Link to={`/evaluations/${id}`}>
                        {candidate} against {baseline}
                      </Link>
                    ),
                  },
                  {
                    heading: 'Verdict',
                    cell: ({ status, result }) => (
                      <Badge
                        tone={
                          result?.verdict === 'better'
                            ? 'good'
                            : result?.verdict === 'worse'
                              ? 'bad'
                              : undefined
                        }
                      >
                        {result?.verdict ?? status}
                      </Badge>
                    ),
                  },
                  {
                    heading: 'Lead',
                    kind: 'number',
                    optional: true,
                    cell: ({ game, result }) => {
                      const { difference, range, shortUnit } = GAMES[game];
                      return result ? `${difference(result.score)} ${range ? 'points' : shortUnit}` : '–';
                    },
                  },
                  {
                    heading: 'Size',
                    kind: 'number',
                    optional: true,
                    cell: (each) => countObservations(each.game, progressOf(each).size),
                  },
                  {
                    heading: 'Started',
                    kind: 'number',
                    optional: true,
                    cell: ({ createdAt }) => <TimeAgo at={createdAt} />,
                  },
                ]}
                empty={
                  <EmptyList icon={FlaskConical} title="This agent has run none yet">
                    Start one with <code>arena eval --url</code> or <code>POST /api/evaluations</code>.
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
