import { Ban } from 'lucide-react';
import { AgentLink } from '../../agents/agent-link';
import type { Schemas } from '../../api/shapes';
import { DataTable } from '../../design/data-table';
import { number, ordinal } from '../../design/format';
import { Panel } from '../../design/panel';
import { SeatMark } from '../../design/seat-mark';
import { Empty } from '../../design/states';
import { nameOf } from '../names';
import { FATES } from './deeds';
import { decidingHealth, whyWon } from './ending';
import styles from './placings.module.css';

type Replay = Schemas['QualifierReplay'];

export function Placings({ replay }: { replay: Replay }) {
  const agentOf = (id: number) => replay.seats.find(({ contestant }) => contestant === id)?.agent_id;
  const why = whyWon(replay);
  return (
    <Panel title="How it ended" flush>
      {why && <p className={styles.why}>{why}</p>}
      <DataTable
        label="Placings"
        rows={replay.placings}
        columns={[
          { heading: 'Place', kind: 'rank', cell: ({ place }) => ordinal(place) },
          {
            heading: 'Contestant',
            kind: 'name',
            cell: ({ contestant }) => (
              <span className={styles.contestant}>
                <SeatMark seat={contestant - 1}>{contestant}</SeatMark>
                <AgentLink id={agentOf(contestant)}>{nameOf(replay, contestant)}</AgentLink>
              </span>
            ),
          },
          { heading: 'Fate', kind: 'text', cell: (placing) => fateOf(replay, placing) },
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

function fateOf(replay: Replay, placing: Replay['placings'][number]): string {
  if (!placing.cause) return 'Last one standing';
  const health = decidingHealth(replay, placing);
  return `${FATES[placing.cause]} on turn ${placing.eliminated_on_turn!}${health === undefined ? '' : `, with ${number(health)} health`}`;
}
