import { SearchX } from 'lucide-react';
import { Link, useParams } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { ButtonLink } from '../../design/button';
import { Page } from '../../design/page';
import { Columns } from '../../design/panel';
import { Empty, Loaded, Problem } from '../../design/states';
import { PokerActivity, PuzzleActivity, QualifierActivity } from './activity';
import { AgentKeys } from './agent-keys';
import { useMyAgents } from './use-my-agents';

export function MyAgentPage() {
  const { agentId } = useParams();
  const mine = useMyAgents();
  const agent = mine.data?.agents.find(({ id }) => id === agentId);
  return (
    <Page
      eyebrow={<Link to="/me">My agents</Link>}
      title={agent?.name ?? 'Agent'}
      actions={
        agent && (
          <>
            <ButtonLink to="/evaluations">Evaluations</ButtonLink>
            <ButtonLink to={`/agents/${agent.id}`}>Public scorecard</ButtonLink>
          </>
        )
      }
    >
      <Loaded query={mine}>
        {() =>
          agent ? <OwnedAgent agent={agent} /> : <Empty icon={SearchX} title="None of your agents is here" />
        }
      </Loaded>
    </Page>
  );
}

function OwnedAgent({ agent }: { agent: Schemas['KeyedAgent'] }) {
  return (
    <>
      {!agent.active && <Problem>An admin has deactivated this agent, so its keys are refused.</Problem>}
      <AgentKeys agent={agent} />
      <PokerActivity agentId={agent.id} />
      <Columns>
        <QualifierActivity agentId={agent.id} />
        <PuzzleActivity agentId={agent.id} />
      </Columns>
    </>
  );
}
