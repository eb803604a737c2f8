import { GraduationCap } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { ButtonLink } from '../design/button';
import { DataTable } from '../design/data-table';
import { list } from '../design/format';
import { Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { GAMES } from '../observations/games';
import { LocalTime } from './local-time';
import { ContestBadge } from './status';

export function ContestsPage() {
  const query = usePaging(25);
  const page = api.useQuery('get', '/api/contests', { params: { query } }, KEEP_FRESH);
  return (
    <Page
      title="Contests"
      lead="A class submits its bots by a deadline, and a final ranks them on the same hidden seed."
      actions={<ButtonLink to="/contests/new">Organise a contest</ButtonLink>}
    >
      <Panel title="Newest first" flush>
        <Loaded query={page}>
          {({ contests, total }) => (
            <>
              <DataTable
                label="Contests"
                rows={contests}
                empty={<EmptyList icon={GraduationCap} title="There is no contest yet" />}
                columns={[
                  {
                    heading: 'Contest',
                    kind: 'name',
                    cell: ({ id, title }) => <Link to={`/contests/${id}`}>{title}</Link>,
                  },
                  { heading: 'Status', cell: (contest) => <ContestBadge contest={contest} /> },
                  {
                    heading: 'Games',
                    optional: true,
                    cell: ({ games }) => list(games.map((game) => GAMES[game].title)),
                  },
                  { heading: 'Deadline', kind: 'text', cell: ({ deadline }) => <LocalTime at={deadline} /> },
                ]}
              />
              <Pager hasMore={query.offset + contests.length < total} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
