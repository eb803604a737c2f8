import { Badge } from '../design/badge';
import { useWhyNotCounted } from '../ladders/not-counted';
import type { Summary } from './names';

export function QualifierBadges({ match }: { match: Summary }) {
  const { status, rated } = match;
  const reason = useWhyNotCounted(match);
  return (
    <>
      {status === 'running' && <Badge tone="live">Live</Badge>}
      {status === 'lobby' && <Badge>In the lobby</Badge>}
      {status === 'aborted' && <Badge tone="bad">Aborted</Badge>}
      {reason ? (
        <Badge tone="bad">Not counted</Badge>
      ) : (
        <Badge tone="accent">{rated ? 'Rated Qualifier' : 'Qualifier'}</Badge>
      )}
    </>
  );
}
