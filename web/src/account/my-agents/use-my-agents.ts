import { api } from '../../api/client';
import { queryClient } from '../../api/query-client';

const MY_AGENTS = api.queryOptions('get', '/api/me/agents');

export const useMyAgents = (options?: { enabled: boolean }) =>
  api.useQuery('get', '/api/me/agents', undefined, options);

/** Options for a change to the person's agents. Its answer may hold a key, so it is not kept. */
export const CHANGES_MY_AGENTS = { gcTime: 0, onSuccess: () => queryClient.invalidateQueries(MY_AGENTS) };
