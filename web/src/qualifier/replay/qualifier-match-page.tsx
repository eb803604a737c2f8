import { useQuery } from '@tanstack/react-query';
import { EyeOff } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api, arena } from '../../api/client';
import { count } from '../../design/format';
import { Page } from '../../design/page';
import { Empty, Loaded } from '../../design/states';
import { NotCounted } from '../../ladders/not-counted';
import { ConnectionNotice, impatient, troubleWith, WhileConnected } from '../../playback/connection';
import { Proof } from '../../playback/proof';
import { hasEnded } from '../names';
import { QualifierBadges } from '../qualifier-badges';
import { Replay } from './replay';

const POLL_MS = 2000;

export function QualifierMatchPage() {
  const request = { params: { path: { matchId: useParams().matchId! } } };
  const summary = useQuery({
    queryKey: ['Qualifier match', request],
    queryFn: async ({ signal }) =>
      (await arena.GET('/v1/matches/{matchId}', { ...request, signal: impatient(signal) })).data!,
    refetchInterval: ({ state: { data } }) => (data && !hasEnded(data) ? POLL_MS : false),
  });
  const match = summary.data;
  const isOver = match !== undefined && hasEnded(match);
  const trouble = match && !isOver && troubleWith(summary);
  const replay = api.useQuery('get', '/v1/matches/{matchId}/replay', request, { enabled: isOver });

  return (
    <Page
      layout="stage"
      game="qualifier"
      title={match ? `Match ${match.match_id.slice(0, 8)}` : 'Qualifier match'}
      eyebrow={
        <>
          <Link to="/qualifier">All matches</Link>
          <WhileConnected trouble={trouble}>{match && <QualifierBadges match={match} />}</WhileConnected>
        </>
      }
    >
      {match && <NotCounted match={match} />}
      <ConnectionNotice trouble={trouble} />
      <Loaded query={summary}>
        {({ turns_played, seed_hash }) =>
          isOver ? (
            <Loaded query={replay}>{(data) => <Replay key={data.match_id} replay={data} />}</Loaded>
          ) : (
            <>
              <Empty icon={EyeOff} title={`In progress: ${count(turns_played, 'turn')} played`}>
                A view of the whole floor could be passed to a contestant, so nobody gets one yet. The replay
                starts here when the match ends.
              </Empty>
              <Proof seedHash={seed_hash} downloads={[]} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
