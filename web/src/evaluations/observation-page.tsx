import { Link, useParams } from 'react-router';
import { api } from '../api/client';
import { Page } from '../design/page';
import { Loaded } from '../design/states';
import { observationName } from '../observations/games';
import { Observation } from '../observations/observation';
import { useCredentials } from '../runs/key-gate';

export function ObservationPage() {
  const params = useParams();
  const [id, number] = [params.id!, Number(params.number)];
  const headers = useCredentials();
  const evaluation = api.useQuery('get', '/api/evaluations/{id}', { params: { path: { id } }, headers });
  const query = api.useQuery(
    'get',
    '/api/evaluations/{id}/observations/{number}',
    { params: { path: { id, number } }, headers },
    { staleTime: Infinity },
  );
  const game = evaluation.data?.game;
  return (
    <Page
      layout="stage"
      game={game}
      eyebrow={<Link to={`/evaluations/${id}`}>Back to the report</Link>}
      title={game ? observationName(game, number) : 'Replay'}
    >
      <Loaded query={evaluation}>
        {({ candidate }) => (
          <Loaded query={query}>
            {(shown) => <Observation key={number} observation={shown} player={candidate} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
