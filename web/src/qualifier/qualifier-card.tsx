import { count, ordinal } from '../design/format';
import { MatchCard } from '../design/match-card';
import { useWhyNotCounted } from '../ladders/not-counted';
import { hasEnded, nameOf, type Summary } from './names';
import { QualifierBadges } from './qualifier-badges';

export function QualifierCard({ match }: { match: Summary }) {
  return (
    <MatchCard
      to={`/qualifier/matches/${match.match_id}`}
      game="qualifier"
      badges={<QualifierBadges match={match} />}
      at={match.created_at}
      lines={match.placings.map(({ contestant, place }) => ({
        seat: contestant - 1,
        name: nameOf(match, contestant),
        result: <span className="muted">{ordinal(place)}</span>,
      }))}
      note={hasEnded(match) ? 'Nobody was placed.' : 'The floor stays hidden until the match ends.'}
      caveat={useWhyNotCounted(match)}
      length={count(match.turns_played, 'turn')}
    />
  );
}
