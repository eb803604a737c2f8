import { Trophy } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { KEEP_FRESH } from '../../api/query-client';
import { DataTable } from '../../design/data-table';
import { Gain, Rank } from '../../design/figures';
import { count, number } from '../../design/format';
import { EmptyList, Pager, usePaging } from '../../design/pager';
import { Panel } from '../../design/panel';
import { Loaded } from '../../design/states';
import { PlayerName } from './player-name';

const PAGE_SIZE = 50;

export function Leaderboard() {
  // One more than is shown tells whether there is a further page.
  const query = { ...usePaging(PAGE_SIZE), limit: PAGE_SIZE + 1 };
  const board = api.useQuery('get', '/api/leaderboard', { params: { query } }, KEEP_FRESH);
  const note = (
    <span>
      Players pick their own opponents here. For results to rely on, see{' '}
      <Link to="/ladders/poker">the ladder</Link>.
    </span>
  );
  return (
    <Panel title="Practice, by profit on chips bought" aside={note} flush>
      <Loaded query={board}>
        {({ entries }) => (
          <>
            <DataTable
              label="Leaderboard"
              rows={entries.slice(0, PAGE_SIZE)}
              columns={[
                { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
                {
                  heading: 'Name',
                  kind: 'name',
                  cell: (player) => <PlayerName {...player} />,
                  onPhone: ({ hands, matches }) =>
                    `${count(hands, 'hand')} in ${count(matches, 'match', 'matches')}`,
                },
                {
                  heading: 'Matches',
                  kind: 'number',
                  optional: true,
                  cell: ({ matches }) => number(matches),
                },
                { heading: 'Won', kind: 'number', optional: true, cell: ({ wins }) => number(wins) },
                { heading: 'Hands', kind: 'number', optional: true, cell: ({ hands }) => number(hands) },
                {
                  heading: 'Net chips',
                  kind: 'number',
                  optional: true,
                  cell: ({ net }) => <Gain value={net} />,
                },
                {
                  heading: 'bb / 100',
                  kind: 'number',
                  optional: true,
                  cell: ({ bbPer100 }) => <Gain value={bbPer100} decimals={1} />,
                },
                {
                  heading: 'Profit',
                  kind: 'number',
                  cell: ({ profitRatio }) => <Gain value={100 * profitRatio} decimals={1} unit="%" />,
                },
              ]}
              empty={
                <EmptyList icon={Trophy} title="Nobody is ranked yet">
                  A name appears once it has finished a practice match. Showcases do not count.
                </EmptyList>
              }
            />
            <Pager hasMore={entries.length > PAGE_SIZE} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
