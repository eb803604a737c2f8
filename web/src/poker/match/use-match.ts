import { api } from '../../api/client';

const POLL_MS = 2000;

export const useMatch = (id: string) =>
  api.useQuery(
    'get',
    '/api/matches/{id}',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS },
  );
