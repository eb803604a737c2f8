import { Ban } from 'lucide-react';
import { AgentLink } from '../../agents/agent-link';
import type { Schemas } from '../../api/shapes';
import { DataTable } from '../../design/data-table';
import { ordinal } from '../../design/format';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { SeatMark } from '../../design/seat-mark';
import { Empty } from '../../design/states';
import { nameOf } from '../names';
import { FATES } from './deeds';

export function Placings({ replay }: { replay: Schemas['QualifierReplay'] }) {
  const agentOf = (id: number) => replay.seats.find(({ contestant }) => contestant === id)?.agent_id;
  return (
    <Panel title="How it ended" flush>
      <DataTable
        label="Placings"
        rows={replay.placings}
        columns={[
          { heading: 'Place', kind: 'rank', cell: ({ place }) => ordinal(place) },
          {
            heading: 'Contestant',
            kind: 'name',
            cell: ({ contestant }) => (
              <Row>
                <SeatMark seat={contestant - 1}>{contestant}</SeatMark>
                <AgentLink id={agentOf(contestant)}>{nameOf(replay, contestant)}</AgentLink>
              </Row>
            ),
          },
          {
            heading: 'Fate',
            optional: true,
            cell: ({ cause }) => (cause ? FATES[cause] : 'Last one standing'),
          },
          {
            heading: 'Out on turn',
            kind: 'number',
            cell: ({ eliminated_on_turn }) => eliminated_on_turn ?? '–',
          },
        ]}
        empty={
          <Empty icon={Ban} title="Nobody was placed">
            An admin stopped this match before its end.
          </Empty>
        }
      />
    </Panel>
  );
}
