import { ScrollText } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { Faults, totalOf } from '../../agents/faults';
import { api } from '../../api/client';
import type { Schemas } from '../../api/shapes';
import { Badge } from '../../design/badge';
import { ButtonLink } from '../../design/button';
import { Figure, Figures } from '../../design/figures';
import { number } from '../../design/format';
import { Page } from '../../design/page';
import { Panel } from '../../design/panel';
import { Empty, Loaded } from '../../design/states';
import styles from './match-log-page.module.css';

export function MatchLogPage() {
  const { agentId, matchId } = useParams();
  const logs = api.useQuery('get', '/api/me/agents/{agentId}/matches/{id}/logs', {
    params: { path: { agentId: agentId!, id: matchId! } },
  });
  return (
    <Page
      eyebrow={<Link to={`/me/agents/${agentId!}`}>Back to the agent</Link>}
      title="Match log"
      lead="What your agent printed, and each time that the arena had to act for it. Spectators do not see this."
      actions={<ButtonLink to={`/poker/matches/${matchId!}`}>Watch the match</ButtonLink>}
    >
      <Loaded query={logs}>
        {({ seats }) => {
          // A match's creator also gets the house's seats, which count and log nothing.
          const played = seats.filter(({ decisions, logs }) => decisions + logs.length > 0);
          if (played.length === 0) return <Empty icon={ScrollText} title="Nothing was logged" />;
          return played.map((log) => <SeatLog key={log.seat} log={log} />);
        }}
      </Loaded>
    </Page>
  );
}

function SeatLog({
  log: { matchId, seat, decisions, faults, runningMs, logs },
}: {
  log: Schemas['PokerSeatLogs'];
}) {
  return (
    <Panel title={`Seat ${seat}`}>
      <Figures>
        <Figure label="Decisions">{number(decisions)}</Figure>
        <Figure label="Faults" note={<Faults faults={faults} />}>
          {number(totalOf(faults))}
        </Figure>
        <Figure label="Per decision">{decisions > 0 ? `${number(runningMs / decisions, 1)} ms` : '–'}</Figure>
      </Figures>
      {logs.length === 0 ? (
        <Empty icon={ScrollText} title="Nothing was logged" />
      ) : (
        <ol className={styles.lines}>
          {logs.map(({ handNumber, kind, text, line }, index) => (
            <li key={index}>
              <Link to={`/poker/matches/${matchId}/hands/${handNumber}`}>Hand {handNumber}</Link>
              <code>
                {kind !== 'log' && <Badge tone="bad">{line ? `${kind}, line ${line}` : kind}</Badge>} {text}
              </code>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
