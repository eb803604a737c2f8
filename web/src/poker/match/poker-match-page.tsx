import { Ban, Hourglass } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { list } from '../../design/format';
import { Page } from '../../design/page';
import { NotCounted } from '../../ladders/not-counted';
import { Empty, Loaded, Problem } from '../../design/states';
import { ConnectionNotice, troubleWith, WhileConnected } from '../../playback/connection';
import { PokerBadges } from '../lists/poker-badges';
import { Broadcast } from './broadcast';
import { titleOf } from './title';
import { useMatch } from './use-match';

export function PokerMatchPage() {
  const query = useMatch(useParams().matchId!);
  const [handTrouble, setHandTrouble] = useState<Error | null>(null);
  const isLive = query.data?.status === 'running';
  const trouble = (isLive ? troubleWith(query) : null) ?? handTrouble;
  return (
    <Page
      layout="stage"
      game="poker"
      title={query.data ? titleOf(query.data) : 'Poker match'}
      eyebrow={
        <>
          <Link to="/poker">All matches</Link>
          <WhileConnected trouble={isLive && trouble}>
            {query.data && <PokerBadges match={query.data} />}
          </WhileConnected>
        </>
      }
    >
      {query.data && <NotCounted match={query.data} />}
      <ConnectionNotice trouble={trouble} />
      {query.data?.paused && !trouble && <Problem>Play is paused. {query.data.paused.message}</Problem>}
      <Loaded query={query}>
        {(match) => {
          if (match.status !== 'running' && match.handsPlayed === 0) {
            return <Empty icon={Ban} title="This match ended before a hand was finished" />;
          }
          if (match.waitingFor.length === 0)
            return <Broadcast key={match.matchId} match={match} onTrouble={setHandTrouble} />;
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
