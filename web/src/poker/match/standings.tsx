import { AgentLink } from '../../agents/agent-link';
import { Gain } from '../../design/figures';
import { count } from '../../design/format';
import { Panel } from '../../design/panel';
import { SeatMark } from '../../design/seat-mark';
import styles from './standings.module.css';
import type { Match } from './use-playhead';

export const byNet = ({ standings }: Match) => standings.toSorted((one, other) => other.net - one.net);

function kindOf({ name, policy, model, preset, kind, remote }: Match['seats'][number]): string | undefined {
  const played = model ?? preset ?? policy ?? (kind === 'sandbox' ? 'code' : remote && 'remote');
  return played === name ? undefined : played;
}

export function Standings({ match }: { match: Match }) {
  const { status, handsPlayed, seats } = match;
  return (
    <Panel
      title={status === 'running' ? 'Standings' : 'Result'}
      aside={handsPlayed > 0 && `After ${count(handsPlayed, 'hand')}`}
    >
      <ol className={styles.standings}>
        {byNet(match).map(({ seat, name, net }) => (
          <li key={seat}>
            <SeatMark seat={seat} />
            <span className={styles.name}>
              <AgentLink id={seats[seat]!.agentId}>{name}</AgentLink> <small>{kindOf(seats[seat]!)}</small>
            </span>
            <Gain value={net} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
