import { AgentLink } from '../../agents/agent-link';
import type { Schemas } from '../../api/shapes';
import styles from './statistics.module.css';

const KINDS = { policy: 'House', preset: 'Model', agent: 'Agent', guest: 'Guest' };

/** A guest may borrow any name, so a name never stands without its kind. */
export function PlayerName({
  name,
  kind,
  agentId,
}: Pick<Schemas['PokerRosterEntry'], 'name' | 'kind' | 'agentId'>) {
  return (
    <>
      <AgentLink id={agentId}>{name}</AgentLink> <small className={styles.kind}>{KINDS[kind]}</small>
    </>
  );
}
