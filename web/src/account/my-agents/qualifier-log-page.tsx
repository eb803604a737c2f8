import { useParams } from 'react-router';
import { api } from '../../api/client';
import { Loaded } from '../../design/states';
import { LogPage, SeatLog } from './log';

export function QualifierLogPage() {
  const { agentId, matchId } = useParams();
  const query = api.useQuery('get', '/api/me/agents/{agentId}/qualifier-matches/{id}/logs', {
    params: { path: { agentId: agentId!, id: matchId! } },
  });
  return (
    <LogPage game="qualifier">
      <Loaded query={query}>
        {(log) => (
          <SeatLog
            title={`Contestant ${log.contestant}`}
            report={log}
            lines={[
              ...log.firstFaults.map((fault) => ({ ...fault, text: fault.message })),
              ...log.logs.map((text) => ({ kind: 'log', text })),
            ]}
          />
        )}
      </Loaded>
    </LogPage>
  );
}
