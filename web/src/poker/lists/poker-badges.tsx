import { Badge } from '../../design/badge';
import { useWhyNotCounted } from '../../ladders/not-counted';
import type { Match } from '../match/use-playhead';

const KINDS = { practice: 'Poker', showcase: 'Showcase', scenario: 'Poker scenario', rated: 'Rated poker' };

export function PokerBadges({ match }: { match: Match }) {
  const { status, kind, rated } = match;
  const reason = useWhyNotCounted(match);
  return (
    <>
      {status === 'running' && <Badge tone="live">Live</Badge>}
      {status === 'abandoned' && <Badge tone="bad">Abandoned</Badge>}
      {reason || (kind === 'rated' && !rated) ? (
        <Badge tone="bad">Not counted</Badge>
      ) : (
        <Badge tone="accent">{KINDS[kind]}</Badge>
      )}
    </>
  );
}
