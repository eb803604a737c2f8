import { Link } from 'react-router';

/** A name, which leads to a scorecard if it is a registered agent's. */
export function AgentLink({ id, children }: { id: string | null | undefined; children: string }) {
  const name = <bdi>{children}</bdi>;
  return id ? <Link to={`/agents/${id}`}>{name}</Link> : name;
}
