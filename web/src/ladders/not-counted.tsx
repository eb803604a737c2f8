import { useQuery } from '@tanstack/react-query';
import { arena } from '../api/client';
import type { Schemas } from '../api/shapes';
import { Caveat } from '../design/states';
import type { RatedGame } from './ratings';

type Result = Schemas['LadderResultView'];

const MAX_MATCHES_ASKED = 50;

const gathering = new Map<RatedGame, { ids: string[]; results: Promise<Result[]> }>();

/** The cards of one list all ask at once, and share one request. */
async function resultOf(game: RatedGame, id: string): Promise<Result | null> {
  let batch = gathering.get(game);
  if (!batch || batch.ids.length === MAX_MATCHES_ASKED) {
    const ids: string[] = [];
    const results = new Promise((gathered) => setTimeout(gathered)).then(async () => {
      gathering.delete(game);
      const params = { path: { game }, query: { matchId: ids, limit: MAX_MATCHES_ASKED } };
      return (await arena.GET('/api/ladders/{game}/results', { params })).data!.results;
    });
    gathering.set(game, (batch = { ids, results }));
  }
  batch.ids.push(id);
  return (await batch.results).find(({ matchId }) => matchId === id) ?? null;
}

export function whyNotCounted({ counted, voidReason }: Result): string | undefined {
  if (counted) return undefined;
  return voidReason === null
    ? 'An agent with no owner played, and the ladder now rates only owned agents.'
    : `An admin voided this match: ${voidReason}`;
}

type AnyMatch =
  | Pick<Schemas['PokerListedMatch'], 'matchId' | 'kind' | 'status' | 'rated'>
  | Schemas['QualifierMatchSummary'];

function askingAbout(match: AnyMatch) {
  if ('matchId' in match) {
    const { matchId: id, kind, status } = match;
    return { game: 'poker', id, mayHaveResult: kind === 'rated' && status !== 'running' } as const;
  }
  const { match_id: id, seats } = match;
  return { game: 'qualifier', id, mayHaveResult: seats.some(({ agent_id }) => agent_id) } as const;
}

/** Only the ladder knows why a match that it arranged does not count. It is asked again when `rated` changes. */
export function useWhyNotCounted(match: AnyMatch): string | undefined {
  const { game, id, mayHaveResult } = askingAbout(match);
  const { data } = useQuery({
    queryKey: ['ladder result', game, id, match.rated],
    queryFn: () => resultOf(game, id),
    enabled: mayHaveResult,
  });
  return data ? whyNotCounted(data) : undefined;
}

export function NotCounted({ match }: { match: AnyMatch }) {
  const reason = useWhyNotCounted(match);
  return reason && <Caveat>Not counted. {reason}</Caveat>;
}
