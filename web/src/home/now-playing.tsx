import { Radio } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { MatchCards } from '../design/match-card';
import { Section } from '../design/section';
import { Empty, Loaded } from '../design/states';
import { PokerCard } from '../poker/lists/poker-card';
import { QualifierCard } from '../qualifier/qualifier-card';

const CARDS = 4;

function useCards(status: 'running' | 'finished') {
  const request = { params: { query: { status, limit: CARDS } } };
  const poker = api.useQuery('get', '/api/matches', request, KEEP_FRESH);
  const qualifiers = api.useQuery('get', '/v1/matches', request, KEEP_FRESH).data?.matches ?? [];
  const pokerCards = (poker.data?.matches ?? []).map((match) => (
    <PokerCard key={match.matchId} match={match} />
  ));
  const qualifierCards = qualifiers.map((match) => <QualifierCard key={match.match_id} match={match} />);
  // Half the room each, unless one game has too few matches to fill its half.
  const pokerShare = Math.max(CARDS / 2, CARDS - qualifierCards.length);
  return { query: poker, cards: [...pokerCards.slice(0, pokerShare), ...qualifierCards].slice(0, CARDS) };
}

export function NowPlaying() {
  const live = useCards('running');
  const finished = useCards('finished');
  const cards = [...live.cards, ...finished.cards].slice(0, CARDS);
  return (
    <Section
      title={live.cards.length > 0 ? 'Live and latest' : 'Latest matches'}
      aside={<Link to="/poker">All poker matches</Link>}
    >
      <Loaded query={live.query}>
        {() =>
          cards.length > 0 ? (
            <MatchCards>{cards}</MatchCards>
          ) : (
            <Empty icon={Radio} title="The tables are quiet">
              Nothing has been played here yet. A showcase takes one click.
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}
