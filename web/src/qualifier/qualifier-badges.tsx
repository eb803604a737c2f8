import { Badge } from '../design/badge';
import type { Summary } from './names';

export function QualifierBadges({ match: { status, rated } }: { match: Summary }) {
  return (
    <>
      {status === 'running' && <Badge tone="live">Live</Badge>}
      {status === 'lobby' && <Badge>In the lobby</Badge>}
      {status === 'aborted' && <Badge tone="bad">Aborted</Badge>}
      <Badge tone="accent">{rated ? 'Rated Qualifier' : 'Qualifier'}</Badge>
    </>
  );
}
