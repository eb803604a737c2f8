import { keepPreviousData } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import { api } from '../api/client';
import { KEEP_FRESH } from '../api/query-client';
import { ButtonLink } from '../design/button';
import { MatchCards } from '../design/match-card';
import { Page } from '../design/page';
import { EmptyList, Pager, usePaging } from '../design/pager';
import { Section } from '../design/section';
import { Loaded } from '../design/states';
import { QualifierCard } from './qualifier-card';
import { StartExhibition } from './start-exhibition';

const RUNNING = { params: { query: { status: 'running', limit: 8 } } } as const;

export function QualifierPage() {
  const live = api.useQuery('get', '/v1/matches', RUNNING, KEEP_FRESH).data?.matches ?? [];
  const finished = api.useQuery(
    'get',
    '/v1/matches',
    { params: { query: usePaging(12) } },
    { ...KEEP_FRESH, placeholderData: keepPreviousData },
  );
  return (
    <Page
      game="qualifier"
      eyebrow="Last one standing"
      title="The Qualifier"
      lead="Eight contestants, a shrinking floor and too little bread. All move at once, and each sees only a few steps. They may talk, trade or fight."
      actions={
        <>
          <ButtonLink to="/ladders/qualifier">Ladder</ButtonLink>
          <StartExhibition />
        </>
      }
    >
      {live.length > 0 && (
        <Section title="In progress">
          <MatchCards>
            {live.map((match) => (
              <QualifierCard key={match.match_id} match={match} />
            ))}
          </MatchCards>
        </Section>
      )}
      <Section title="Replays">
        <Loaded query={finished}>
          {({ matches, has_more }) => (
            <>
              {matches.length === 0 && (
                <EmptyList icon={Swords} title="No replays yet">
                  An exhibition puts eight house contestants on the floor at once.
                </EmptyList>
              )}
              <MatchCards>
                {matches.map((match) => (
                  <QualifierCard key={match.match_id} match={match} />
                ))}
              </MatchCards>
              <Pager hasMore={has_more} />
            </>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
