import { keepPreviousData } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { Gain } from '../design/figures';
import { count, ordinal } from '../design/format';
import { MatchCard, MatchCards } from '../design/match-card';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Section } from '../design/section';
import { entryName } from './entry-name';
import { whyNotCounted } from './not-counted';
import type { RatedGame } from './ratings';

const PAGE_SIZE = 8;

/** The rated matches of everybody or of one agent, newest first. */
export function RatedResults({ game, agentId, title }: { game: RatedGame; agentId?: string; title: string }) {
  const paging = usePaging(PAGE_SIZE, game);
  const { data } = api.useQuery(
    'get',
    '/api/ladders/{game}/results',
    { params: { path: { game }, query: { agentId, ...paging } } },
    { ...KEEP_FRESH, placeholderData: keepPreviousData },
  );
  if (!data || (data.results.length === 0 && paging.offset === 0)) return null;
  return (
    <Section title={title}>
      {data.results.length === 0 && <EmptyList list={game} icon={Trophy} title="No rated matches yet" />}
      <MatchCards>
        {data.results.map((result) => (
          <ResultCard key={result.matchId} game={game} agentId={agentId} result={result} />
        ))}
      </MatchCards>
      <Pager list={game} hasMore={data.hasMore} />
    </Section>
  );
}

interface ResultCardProps {
  game: RatedGame;
  agentId: string | undefined;
  result: Schemas['LadderResultView'];
}

/** The agent in question heads the card, and the house comes last. */
function ResultCard({ game, agentId, result }: ResultCardProps) {
  const { matchId, endedAt, counted, seats } = result;
  const interest = (seat: (typeof seats)[number]) => (seat.house ? 0 : seat.agentId === agentId ? 2 : 1);
  const inOrder = seats.toSorted((one, other) => interest(other) - interest(one));
  return (
    <MatchCard
      to={`/${game}/matches/${matchId}`}
      game={game}
      badges={counted ? <Badge tone="accent">Rated {game}</Badge> : <Badge tone="bad">Not counted</Badge>}
      at={endedAt}
      lines={inOrder.map(({ name, house, place, netBigBlinds }) => ({
        name: house ? `House ${name}` : name,
        result:
          netBigBlinds === null ? (
            <span className="muted">{ordinal(place)}</span>
          ) : (
            <Gain value={netBigBlinds} unit=" bb" />
          ),
      }))}
      caveat={whyNotCounted(result)}
      length={`${entryName(inOrder[0]!.version)}, ${count(seats.length, 'seat')}`}
    />
  );
}
