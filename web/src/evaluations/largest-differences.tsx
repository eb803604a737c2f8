import { Equal } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { DataTable } from '../design/data-table';
import { words } from '../design/format';
import type { Game } from '../design/page';
import { Panel } from '../design/panel';
import { Empty, Loaded } from '../design/states';
import { GAMES, observationName } from '../observations/games';
import { useCredentials } from '../runs/key-gate';

const SHOWN = 10;

/** For the games whose report has no such list of its own. */
export function LargestDifferences({ id, game }: { id: string; game: Game }) {
  const request = { params: { path: { id } }, headers: useCredentials() };
  const query = api.useQuery('get', '/api/evaluations/{id}/observations', request, { staleTime: Infinity });
  const { outcome, observation } = GAMES[game];
  return (
    <Panel title="Where they differed most" flush>
      <Loaded query={query}>
        {({ observations }) => (
          <DataTable
            label="Largest differences"
            rows={observations
              .filter(({ difference }) => difference)
              .sort((one, other) => Math.abs(other.difference!) - Math.abs(one.difference!))
              .slice(0, SHOWN)}
            columns={[
              {
                heading: words(observation[0]),
                kind: 'name',
                cell: ({ number }) => (
                  <Link to={`/evaluations/${id}/observations/${number}`}>
                    {observationName(game, number)}
                  </Link>
                ),
              },
              { heading: 'Candidate', cell: ({ candidate }) => outcome(candidate!) },
              { heading: 'Baseline', cell: ({ baseline }) => outcome(baseline!) },
            ]}
            empty={<Empty icon={Equal} title="Their scores never differed" />}
          />
        )}
      </Loaded>
    </Panel>
  );
}
