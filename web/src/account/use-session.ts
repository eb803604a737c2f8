import { api } from '../api/client';

export const useSession = () => api.useQuery('get', '/api/auth/session');
