import { Ban, Hourglass } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { list } from '../../design/format';
import { Page } from '../../design/page';
import { Empty, Loaded } from '../../design/states';
import { NotCounted } from '../../ladders/not-counted';
import { PokerBadges } from '../lists/poker-badges';
import { Broadcast } from './broadcast';
import { titleOf } from './title';
import { useMatch } from './use-match';

export function PokerMatchPage() {
  const query = useMatch(useParams().matchId!);
  return (
    <Page
      layout="stage"
      game="poker"
      title={query.data ? titleOf(query.data) : 'Poker match'}
      eyebrow={
        <>
          <Link to="/poker">All matches</Link>
          {query.data && <PokerBadges match={query.data} />}
        </>
      }
    >
      {query.data && <NotCounted match={query.data} />}
      <Loaded query={query}>
        {(match) => {
          if (match.status !== 'running' && match.handsPlayed === 0) {
            return <Empty icon={Ban} title="This match ended before a hand was finished" />;
          }
          if (match.waitingFor.length === 0) return <Broadcast key={match.matchId} match={match} />;
          return (
            <Empty icon={Hourglass} title="Not yet dealt">
              Waiting for {list(match.waitingFor.map((seat) => match.seats[seat]!.name))} to sit down.
            </Empty>
          );
        }}
      </Loaded>
    </Page>
  );
}
