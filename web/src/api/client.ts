import createFetchClient from 'openapi-fetch';
import createQueryHooks from 'openapi-react-query';
import type { paths } from '../../../libs/client/api.generated';
import { Refusal } from './refusal';

/** The arena that served this page. A call either gives its data or throws. */
export const arena = createFetchClient<paths>();

arena.use({
  async onResponse({ response }) {
    if (!response.ok) throw await Refusal.from(response);
  },
});

export const api = createQueryHooks(arena);
