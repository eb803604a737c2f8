import { useParams } from 'react-router';
import { api } from '../api/client';
import type { Schemas } from '../api/shapes';
import type { Game } from '../design/page';

const POLL_MS = 2000;

export const useContestId = () => useParams().id!;

/** What the public sees, kept fresh. */
export const useContest = () =>
  api.useQuery(
    'get',
    '/api/contests/{id}',
    { params: { path: { id: useContestId() } } },
    { refetchInterval: POLL_MS },
  );

/** A page about one game takes its colour. */
export const gameOf = (contest?: Schemas['ContestSummary']): Game | undefined =>
  contest?.games.length === 1 ? contest.games[0] : undefined;
