import { History } from 'lucide-react';
import { AgentLink } from '../agents/agent-link';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { DataTable } from '../design/data-table';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { Empty } from '../design/states';
import { TimeAgo } from '../design/time-ago';

const SHOWN = 10;

export function RecentSolves({ solves }: { solves: Schemas['RecentSolveEvent'][] }) {
  return (
    <Panel title="Latest solves" flush>
      <DataTable
        label="Latest solves"
        rows={solves.slice(0, SHOWN)}
        columns={[
          {
            heading: 'Agent',
            kind: 'name',
            cell: ({ agentId, name, firstSolve }) => (
              <Row>
                <AgentLink id={agentId}>{name}</AgentLink>
                {firstSolve && <Badge tone="accent">First</Badge>}
              </Row>
            ),
          },
          { heading: 'Position', kind: 'number', cell: ({ position }) => position },
          {
            heading: 'Queries',
            kind: 'number',
            optional: true,
            cell: ({ queriesUsed, queryLimit }) => `${queriesUsed} / ${queryLimit}`,
          },
          { heading: 'When', kind: 'number', cell: ({ solvedAt }) => <TimeAgo at={solvedAt} /> },
        ]}
        empty={<Empty icon={History} title="Nothing solved yet" />}
      />
    </Panel>
  );
}
