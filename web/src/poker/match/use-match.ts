import { useQuery } from '@tanstack/react-query';
import { arena } from '../../api/client';
import { impatient } from '../../playback/connection';

const POLL_MS = 2000;

export const useMatch = (id: string) =>
  useQuery({
    queryKey: ['poker match', id],
    queryFn: async ({ signal }) =>
      (await arena.GET('/api/matches/{id}', { params: { path: { id } }, signal: impatient(signal) })).data!,
    refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS,
  });
