import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { arena } from '../../api/client';
import type { Schemas } from '../../api/shapes';
import { useReader } from '../gates';
import { useContest, useContestId } from '../use-contest';

export type Organised = Schemas['OrganisersContest'];

const KEY = 'organised-contest';

/** What each of the organiser's requests about this contest starts from. */
export const useRequest = () => ({ params: { path: { id: useContestId() } }, headers: useReader().headers });

/** An admin's every read goes in the audit log, so it watches the public view, and reads when that has changed. */
export function useOrganised() {
  const request = useRequest();
  const watched = useContest().data;
  const version = watched && [
    watched.status,
    watched.submissionCount,
    watched.readyCount,
    watched.practiceStandings,
  ];
  const query = useQuery({
    queryKey: [KEY, request.params.path.id, version],
    queryFn: async () => (await arena.GET('/api/admin/contests/{id}', request)).data!,
    placeholderData: keepPreviousData,
  });
  const { data, error, refetch } = query;
  return { data: data && { ...data, final: watched?.final ?? data.final }, error, refetch };
}

export function useChange<Input, Answer>(change: (input: Input) => Promise<{ data?: Answer }>) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (input: Input) => (await change(input)).data,
    onSuccess: () => client.invalidateQueries({ queryKey: [KEY] }),
  });
}
