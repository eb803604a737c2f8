import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { arena } from '../../api/client';
import { isFinal } from '../../api/refusal';
import type { Schemas } from '../../api/shapes';
import { impatient } from '../../playback/connection';

type Hand = Schemas['PokerFrames'];

const WAIT_SECONDS = 25;
const BREATH_MS = 250;
const RETRY_MS = 2000;

const isGrowing = (hand?: Hand) => hand?.status === 'running' && hand.frames.at(-1)?.event.type !== 'result';

/** One hand's frames. While the hand is being played, they grow as it does. */
export function useHand(id: string, handNumber: number, openCards: boolean) {
  return useQuery({
    queryKey: ['hand', id, handNumber, openCards],
    async queryFn({ client, queryKey, signal }): Promise<Hand> {
      const known = client.getQueryData<Hand>(queryKey);
      if (known && isGrowing(known)) {
        const query = { cursor: `${handNumber}.${known.frames.length}`, limit: 1, wait: WAIT_SECONDS };
        await arena.GET('/api/matches/{id}/timeline', {
          params: { path: { id }, query },
          signal: impatient(signal, WAIT_SECONDS),
        });
      }
      const params = { path: { id, handNumber }, query: { openCards } };
      return (await arena.GET('/api/matches/{id}/hands/{handNumber}', { params, signal: impatient(signal) }))
        .data!;
    },
    placeholderData: keepPreviousData,
    // The table stays as it is for as long as the arena is away, and then goes on.
    retry: (_, error) => !isFinal(error),
    retryDelay: RETRY_MS,
    staleTime: Infinity,
    refetchInterval: ({ state }) => isGrowing(state.data) && !state.error && BREATH_MS,
  });
}
