import { QueryClient } from '@tanstack/react-query';
import { isFinal } from './refusal';

export const queryClient = new QueryClient({
  defaultOptions: {
    // An arena on this machine or its network answers even when the browser thinks itself offline.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && !isFinal(error) },
    mutations: { networkMode: 'always' },
  },
});

/** For lists and standings, which change as others play. */
export const KEEP_FRESH = { refetchInterval: 5000 };
