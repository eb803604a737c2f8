import { ScrollText } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api } from '../../api/client';
import { Empty, Loaded } from '../../design/states';
import { LogPage, SeatLog } from './log';

export function MatchLogPage() {
  const { agentId, matchId } = useParams();
  const logs = api.useQuery('get', '/api/me/agents/{agentId}/matches/{id}/logs', {
    params: { path: { agentId: agentId!, id: matchId! } },
  });
  const linkTo = (hand: number) => <Link to={`/poker/matches/${matchId!}/hands/${hand}`}>Hand {hand}</Link>;
  return (
    <LogPage game="poker">
      <Loaded query={logs}>
        {({ seats }) => {
          // A match's creator also gets the house's seats, which count and log nothing.
          const played = seats.filter(({ decisions, logs }) => decisions + logs.length > 0);
          if (played.length === 0)
            return <Empty icon={ScrollText} title="Your agent has made no decision here" />;
          return played.map((log) => (
            <SeatLog
              key={log.seat}
              title={`Seat ${log.seat}`}
              report={log}
              lines={log.logs.map((line) => ({ ...line, where: linkTo(line.handNumber) }))}
            />
          ));
        }}
      </Loaded>
    </LogPage>
  );
}
