import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router';
import type { ShownObservation } from '#libs/blocks';
import { arena } from '../../api/client';
import { words } from '../../design/format';
import { type Game, Page } from '../../design/page';
import { Loaded } from '../../design/states';
import { observationName } from '../../observations/games';
import { Observation } from '../../observations/observation';
import { useReader } from '../gates';
import { useSubmissionRoute } from './submission-page';

/** One deal, match or level of a submission's trial or practice. */
export function StageReplayPage() {
  const { submissionId, stage, game, number } = useParams() as {
    submissionId: string;
    stage: 'trial' | 'practice';
    game: Game;
    number: string;
  };
  const { route, headers, params } = useSubmissionRoute(submissionId);
  const asked = { stage, game, number: Number(number) };
  const query = useQuery({
    queryKey: [route, submissionId, asked],
    queryFn: async () =>
      (await arena.GET(`${route}/observation`, { headers, params: { ...params, query: asked } }))
        .data as unknown as ShownObservation,
    staleTime: Infinity,
  });
  return (
    <Page
      layout="stage"
      game={query.data && game}
      title={query.data ? `${words(stage)}: ${observationName(game, asked.number)}` : 'Replay'}
      eyebrow={<Link to={`${useReader().home}/submissions/${submissionId}`}>Back to the submission</Link>}
    >
      <Loaded query={query}>{(observation) => <Observation observation={observation} player="" />}</Loaded>
    </Page>
  );
}
