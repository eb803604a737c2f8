import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { Link, useOutletContext } from 'react-router';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace, TournamentResults } from '#libs/tournament';
import { arena } from '../api/client';
import { type Game, Page } from '../design/page';
import { Loaded, Loading } from '../design/states';
import type { Reader } from './gates';
import { useContestId } from './use-contest';

const Report = lazy(async () => ({ default: (await import('../report/report')).Report }));

/** The final as a tournament's report: for everyone once it is published, and for the organiser sooner. */
export function ContestReportPage() {
  const id = useContestId();
  const { isOrganiser, headers, home = `/contests/${id}` } = useOutletContext<Partial<Reader> | null>() ?? {};
  const base = isOrganiser ? '/api/admin/contests/{id}' : '/api/contests/{id}';
  const query = useQuery({
    queryKey: ['contest-results', base, id],
    async queryFn() {
      const params = { path: { id, file: 'results.json' as const } };
      return (await arena.GET(`${base}/files/{file}`, { params, headers })).data as TournamentResults;
    },
  });

  async function load({ game, opponent, ...place }: ObservationPlace) {
    const params = { path: { id }, query: { ...place, game: game as Game, opponent: opponent ?? undefined } };
    return (await arena.GET(`${base}/observation`, { params, headers })).data as unknown as ShownObservation;
  }

  const back = <Link to={home}>Back to the contest</Link>;
  if (!query.data) {
    return (
      <Page eyebrow={back} title="The final">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  return (
    <Suspense fallback={<Loading />}>
      <Report source={{ id, results: query.data, load }} eyebrow={back}>
        {null}
      </Report>
    </Suspense>
  );
}
