import { keepPreviousData } from '@tanstack/react-query';
import { Spade } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { api } from '../../api/client';
import { KEEP_FRESH } from '../../api/query-client';
import { Choices } from '../../design/choices';
import { MatchCards } from '../../design/match-card';
import { EmptyList, Pager, usePaging } from '../../design/pager';
import { Row } from '../../design/row';
import { Loaded } from '../../design/states';
import { PokerCard } from './poker-card';

const FILTERS = [
  { name: 'All', query: {} },
  { name: 'Live', query: { status: 'running' } },
  { name: 'Rated', query: { kind: 'rated' } },
  { name: 'Showcases', query: { kind: 'showcase' } },
] as const;

export function MatchList() {
  const [search, setSearch] = useSearchParams();
  const filter = FILTERS.find(({ name }) => name === search.get('show')) ?? FILTERS[0];
  const list = api.useQuery(
    'get',
    '/api/matches',
    { params: { query: { ...filter.query, ...usePaging(16) } } },
    { ...KEEP_FRESH, placeholderData: keepPreviousData },
  );
  return (
    <>
      <Row>
        <Choices
          label="Which matches"
          options={FILTERS.map(({ name }) => [name, name] as const)}
          value={filter.name}
          onChange={(show) => setSearch({ show }, { preventScrollReset: true })}
        />
      </Row>
      <Loaded query={list}>
        {({ matches, hasMore }) => (
          <>
            {matches.length === 0 && (
              <EmptyList icon={Spade} title="No matches here yet">
                Start a showcase, and three house players sit down at once.
              </EmptyList>
            )}
            <MatchCards>
              {matches.map((match) => (
                <PokerCard key={match.matchId} match={match} />
              ))}
            </MatchCards>
            <Pager hasMore={hasMore} />
          </>
        )}
      </Loaded>
    </>
  );
}
