import { useParams } from 'react-router';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { CopyLink } from '../design/copy-button';
import { Page } from '../design/page';
import { Loaded } from '../design/states';
import { RatedResults } from '../ladders/rated-results';
import { PuzzleRecord } from './puzzle-record';
import { RatedRecord } from './rated-record';

export function ScorecardPage() {
  const id = useParams().id!;
  const query = api.useQuery('get', '/api/agents/{id}/scorecard', { params: { path: { id } } }, KEEP_FRESH);
  const agent = query.data?.agent;
  return (
    <Page
      eyebrow="Scorecard"
      title={agent?.name ?? 'Agent'}
      lead={
        agent &&
        `In the arena since ${new Date(agent.createdAt).toLocaleDateString('en', { dateStyle: 'long' })}.`
      }
      actions={agent && <CopyLink to={`/agents/${id}`} label="Link" />}
    >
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
            <RatedResults game="poker" agentId={id} title="Latest rated poker" />
            <RatedResults game="qualifier" agentId={id} title="Latest rated Qualifiers" />
          </>
        )}
      </Loaded>
    </Page>
  );
}
