import { Gain } from '../../design/figures';
import { count } from '../../design/format';
import { MatchCard } from '../../design/match-card';
import { useWhyNotCounted } from '../../ladders/not-counted';
import { byNet } from '../match/standings';
import type { Match } from '../match/use-playhead';
import { PokerBadges } from './poker-badges';

export function PokerCard({ match }: { match: Match }) {
  return (
    <MatchCard
      to={`/poker/matches/${match.matchId}`}
      game="poker"
      badges={<PokerBadges match={match} />}
      at={match.createdAt}
      lines={byNet(match).map(({ seat, name, net }) => ({ seat, name, result: <Gain value={net} /> }))}
      caveat={useWhyNotCounted(match)}
      length={count(match.handsPlayed, 'hand')}
    />
  );
}
