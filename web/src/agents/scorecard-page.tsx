import { useParams } from 'react-router';
import { useMyAgents } from '../account/my-agents/use-my-agents';
import { useSession } from '../account/use-session';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { ButtonLink } from '../design/button';
import { CopyLink } from '../design/copy-button';
import { Page } from '../design/page';
import { Caveat, Loaded } from '../design/states';
import { RatedResults } from '../ladders/rated-results';
import { PuzzleRecord } from './puzzle-record';
import { RatedRecord } from './rated-record';

export function ScorecardPage() {
  const id = useParams().id!;
  const query = api.useQuery('get', '/api/agents/{id}/scorecard', { params: { path: { id } } }, KEEP_FRESH);
  const agent = query.data?.agent;
  const mine = useMyAgents({ enabled: Boolean(useSession().data?.user) }).data?.agents;
  return (
    <Page
      eyebrow="Scorecard"
      title={agent?.name ?? 'Agent'}
      lead={
        agent &&
        `In the arena since ${new Date(agent.createdAt).toLocaleDateString('en', { dateStyle: 'long' })}.`
      }
      actions={
        agent && (
          <>
            {mine?.some((own) => own.id === agent.id) && (
              <ButtonLink size="small" to={`/me/agents/${id}`}>
                All matches and logs
              </ButtonLink>
            )}
            <CopyLink to={`/agents/${id}`} label="Link" />
          </>
        )
      }
    >
      {agent?.active === false && (
        <Caveat>
          An admin has deactivated this agent. It cannot play, and has no rank until it is restored.
        </Caveat>
      )}
      <Loaded query={query}>
        {({ poker, qualifier, qualifierVersions, puzzles }) => (
          <>
            <RatedRecord game="poker" title="Poker" lines={poker} />
            <RatedRecord
              game="qualifier"
              title="The Qualifier"
              lines={qualifier ? [...qualifierVersions, qualifier] : qualifierVersions}
            />
            <PuzzleRecord record={puzzles} />
            <RatedResults game="poker" agentId={id} title="Rated poker" />
            <RatedResults game="qualifier" agentId={id} title="Rated Qualifiers" />
          </>
        )}
      </Loaded>
    </Page>
  );
}
