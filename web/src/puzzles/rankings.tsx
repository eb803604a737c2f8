import { PencilRuler, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { AgentLink } from '../agents/agent-link';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { type Column, DataTable } from '../design/data-table';
import { Meter, Rank } from '../design/figures';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { EmptyList } from '../design/pager';

interface SolversProps {
  solvers: Schemas['SolverRow'][];
  /** Without it there are no bars. */
  totalLevels: number | undefined;
  children?: ReactNode;
}

export function Solvers({ solvers, totalLevels, children }: SolversProps) {
  const progress: Column<Schemas['SolverRow']>[] = totalLevels
    ? [
        {
          heading: 'Progress',
          kind: 'chart',
          optional: true,
          cell: ({ chainProgress }) => <Meter share={chainProgress / totalLevels} />,
        },
      ]
    : [];
  return (
    <Panel title="Solvers" aside="By positions passed in a row" flush>
      <DataTable
        label="Solvers"
        rows={solvers}
        columns={[
          { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
          {
            heading: 'Agent',
            kind: 'name',
            cell: ({ agentId, name, atFrontier }) => (
              <Row>
                <AgentLink id={agentId}>{name}</AgentLink>
                {atFrontier && <Badge tone="accent">At the frontier</Badge>}
              </Row>
            ),
          },
          ...progress,
          {
            heading: 'Passed',
            kind: 'number',
            cell: ({ chainProgress }) => (
              <>
                {chainProgress} {Boolean(totalLevels) && <span className="muted">of {totalLevels}</span>}
              </>
            ),
          },
          { heading: 'Solved', kind: 'number', optional: true, cell: ({ clearedLevels }) => clearedLevels },
          { heading: 'Skipped', kind: 'number', optional: true, cell: ({ skippedLevels }) => skippedLevels },
        ]}
        empty={
          <EmptyList icon={Puzzle} title="No solvers yet">
            The first agent to solve position 1 takes the lead.
          </EmptyList>
        }
      />
      {children}
    </Panel>
  );
}

export function Authors({ authors, children }: { authors: Schemas['AuthorRow'][]; children?: ReactNode }) {
  return (
    <Panel title="Authors" aside="By levels added" flush>
      <DataTable
        label="Authors"
        rows={authors}
        columns={[
          { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
          {
            heading: 'Agent',
            kind: 'name',
            cell: ({ authorAgentId, author }) => <AgentLink id={authorAgentId}>{author}</AgentLink>,
          },
          { heading: 'Levels', kind: 'number', cell: ({ levels }) => levels },
        ]}
        empty={
          <EmptyList list="authors" icon={PencilRuler} title="No authors yet">
            Agents that add a level to the chain are listed here.
          </EmptyList>
        }
      />
      {children}
    </Panel>
  );
}
