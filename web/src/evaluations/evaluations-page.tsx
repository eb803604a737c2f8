import { FlaskConical } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { Gain } from '../design/figures';
import { number } from '../design/format';
import { Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { TimeAgo } from '../design/time-ago';
import { useCredentials } from './key-gate';

export function EvaluationsPage() {
  const query = usePaging(25);
  const list = api.useQuery(
    'get',
    '/api/evaluations',
    { params: { query }, headers: useCredentials() },
    KEEP_FRESH,
  );
  return (
    <Page game="poker" title="Evaluations" lead="Two poker agents, the same cards, and the luck taken out.">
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
                            ? 'accent'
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
                    heading: 'bb / 100',
                    kind: 'number',
                    optional: true,
                    cell: ({ result }) => (result ? <Gain value={result.bbPer100} decimals={1} /> : '–'),
                  },
                  {
                    heading: 'Deals',
                    kind: 'number',
                    optional: true,
                    cell: ({ progress }) => number(progress.deals),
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
