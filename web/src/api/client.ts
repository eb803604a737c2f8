import createFetchClient from 'openapi-fetch';
import createQueryHooks from 'openapi-react-query';
import type { paths } from '../../../libs/client/api.generated';
import { queryClient } from './query-client';
import { needsSignIn, Refusal } from './refusal';

/** The arena that served this page. A call either gives its data or throws. */
export const arena = createFetchClient<paths>();

arena.use({
  async onResponse({ response }) {
    if (response.ok) return;
    const refusal = await Refusal.from(response);
    // The session has ended elsewhere, and whatever shows who is signed in must hear of it.
    if (needsSignIn(refusal)) void queryClient.invalidateQueries({ queryKey: ['get', '/api/auth/session'] });
    throw refusal;
  },
});

export const api = createQueryHooks(arena);
