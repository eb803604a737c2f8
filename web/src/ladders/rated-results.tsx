import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { Badge } from '../design/badge';
import { Gain } from '../design/figures';
import { count, ordinal } from '../design/format';
import { MatchCard, MatchCards } from '../design/match-card';
import { Section } from '../design/section';
import type { RatedGame } from './ratings';

const SHOWN = 4;

/** The newest rated matches of everybody or of one agent. That agent heads each card, and the house comes last. */
export function RatedResults({ game, agentId, title }: { game: RatedGame; agentId?: string; title: string }) {
  const params = { path: { game }, query: { agentId, limit: SHOWN } };
  const results = api.useQuery('get', '/api/ladders/{game}/results', { params }, KEEP_FRESH).data?.results;
  if (!results?.length) return null;
  const interest = (seat: { house: boolean; agentId: string | null }) =>
    seat.house ? 0 : seat.agentId === agentId ? 2 : 1;
  return (
    <Section title={title}>
      <MatchCards>
        {results.map(({ matchId, endedAt, counted, seats }) => (
          <MatchCard
            key={matchId}
            to={`/${game}/matches/${matchId}`}
            game={game}
            badges={
              counted ? <Badge tone="accent">Rated {game}</Badge> : <Badge tone="bad">Not counted</Badge>
            }
            at={endedAt}
            lines={seats
              .toSorted((one, other) => interest(other) - interest(one))
              .map(({ name, house, place, netBigBlinds }) => ({
                name: house ? `House ${name}` : name,
                result:
                  netBigBlinds === null ? (
                    <span className="muted">{ordinal(place)}</span>
                  ) : (
                    <Gain value={netBigBlinds} unit=" bb" />
                  ),
              }))}
            length={count(seats.length, 'seat')}
          />
        ))}
      </MatchCards>
    </Section>
  );
}
