import { api } from '../api/client';

export const useSession = (options?: { refetchInterval: number }) =>
  api.useQuery('get', '/api/auth/session', undefined, options);
