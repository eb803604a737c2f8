import { Badge } from '../../design/badge';
import type { Match } from '../match/use-playhead';

const KINDS = { practice: 'Poker', showcase: 'Showcase', scenario: 'Poker scenario', rated: 'Rated poker' };

export function PokerBadges({ match: { status, kind, rated } }: { match: Match }) {
  return (
    <>
      {status === 'running' && <Badge tone="live">Live</Badge>}
      {status === 'abandoned' && <Badge tone="bad">Abandoned</Badge>}
      {kind === 'rated' && !rated ? (
        <Badge tone="bad">Not counted</Badge>
      ) : (
        <Badge tone="accent">{KINDS[kind]}</Badge>
      )}
    </>
  );
}
