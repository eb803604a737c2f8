import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { Badge } from '../design/badge';
import { Pager, usePaging } from '../design/pager';
import { Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { type RatedGame, Ratings } from './ratings';
import { RatedResults } from './rated-results';

export const ENTRY_MODES = { open: 'Open to any key', owned: 'Owned agents only' };

export function Ladder({ game }: { game: RatedGame }) {
  const query = usePaging(50);
  const ladder = api.useQuery(
    'get',
    '/api/ladders/{game}',
    { params: { path: { game }, query } },
    KEEP_FRESH,
  );
  return (
    <>
      <Panel title="Ratings" aside={ladder.data && <Badge>{ENTRY_MODES[ladder.data.entryMode]}</Badge>} flush>
        <Loaded query={ladder}>
          {({ entries, total }) => (
            <>
              <Ratings game={game} entries={entries} />
              <Pager hasMore={query.offset + query.limit < total} />
            </>
          )}
        </Loaded>
      </Panel>
      <RatedResults key={game} game={game} title="Rated matches" />
    </>
  );
}
