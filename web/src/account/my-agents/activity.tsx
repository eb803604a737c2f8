import { keepPreviousData } from '@tanstack/react-query';
import { Puzzle, Spade, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { KEEP_FRESH } from '../../api/query-client';
import type { Schemas } from '../../api/shapes';
import { DataTable } from '../../design/data-table';
import { Gain } from '../../design/figures';
import { count, number, ordinal, words } from '../../design/format';
import type { Game } from '../../design/page';
import { EmptyList, Pager, usePaging } from '../../design/pager';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Loaded } from '../../design/states';
import { TimeAgo } from '../../design/time-ago';
import { PokerBadges } from '../../poker/lists/poker-badges';
import { titleOf } from '../../poker/match/title';

const PAGE_SIZE = 20;

interface ActivityPanelProps {
  agentId: string;
  game: Game;
  title: string;
  children: (activity: Schemas['AgentActivity']) => ReactNode;
}

/** Each game turns its own pages. Panels that are on the same page share one request. */
function ActivityPanel({ agentId, game, title, children }: ActivityPanelProps) {
  const query = api.useQuery(
    'get',
    '/api/me/agents/{agentId}/activity',
    { params: { path: { agentId }, query: usePaging(PAGE_SIZE, game) } },
    { ...KEEP_FRESH, placeholderData: keepPreviousData },
  );
  return (
    <Panel title={title} game={game} flush>
      <Loaded query={query}>
        {(activity) => (
          <>
            {children(activity)}
            <Pager list={game} hasMore={activity.hasMore[game]} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

/** Several seats are not summed, since they win from each other. */
function OwnNets({ match: { standings, ownSeats = [] } }: { match: Schemas['PokerListedMatch'] }) {
  if (ownSeats.length === 0) return '–';
  return ownSeats.map((seat) => (
    <div key={seat}>
      {ownSeats.length > 1 && <small className="muted">Seat {seat} </small>}
      <Gain value={standings[seat]!.net} />
    </div>
  ));
}

export function PokerActivity({ agentId }: { agentId: string }) {
  return (
    <ActivityPanel agentId={agentId} game="poker" title="Poker matches">
      {({ poker }) => (
        <DataTable
          label="Poker matches"
          rows={poker}
          columns={[
            {
              heading: 'Match',
              kind: 'name',
              cell: (match) => <Link to={`/poker/matches/${match.matchId}`}>{titleOf(match)}</Link>,
              onPhone: (match) => (
                <Row>
                  {count(match.handsPlayed, 'hand')} <PokerBadges match={match} />
                </Row>
              ),
            },
            {
              heading: 'Kind',
              optional: true,
              cell: (match) => (
                <Row>
                  <PokerBadges match={match} />
                </Row>
              ),
            },
            {
              heading: 'Hands',
              kind: 'number',
              optional: true,
              cell: ({ handsPlayed }) => number(handsPlayed),
            },
            { heading: 'Net', kind: 'number', cell: (match) => <OwnNets match={match} /> },
            {
              heading: 'Started',
              kind: 'number',
              optional: true,
              cell: ({ createdAt }) => <TimeAgo at={createdAt} />,
            },
            {
              heading: 'Log',
              kind: 'number',
              cell: ({ matchId }) => <Link to={`/me/agents/${agentId}/logs/${matchId}`}>Read</Link>,
            },
          ]}
          empty={<EmptyList list="poker" icon={Spade} title="No poker yet" />}
        />
      )}
    </ActivityPanel>
  );
}

export function QualifierActivity({ agentId }: { agentId: string }) {
  return (
    <ActivityPanel agentId={agentId} game="qualifier" title="Qualifier matches">
      {({ qualifier, qualifierWithLogs }) => (
        <DataTable
          label="Qualifier matches"
          rows={qualifier}
          columns={[
            {
              heading: 'Match',
              kind: 'name',
              cell: ({ match_id }) => (
                <Link to={`/qualifier/matches/${match_id}`}>Match {match_id.slice(0, 8)}</Link>
              ),
            },
            { heading: 'Place', cell: ({ place, status }) => (place ? ordinal(place) : words(status)) },
            {
              heading: 'Joined',
              kind: 'number',
              optional: true,
              cell: ({ joined_at }) => <TimeAgo at={joined_at} />,
            },
            {
              heading: 'Log',
              kind: 'number',
              cell: ({ match_id }) =>
                qualifierWithLogs.includes(match_id) ? (
                  <Link to={`/me/agents/${agentId}/qualifier-logs/${match_id}`}>Read</Link>
                ) : (
                  '–'
                ),
            },
          ]}
          empty={<EmptyList list="qualifier" icon={Swords} title="No Qualifier yet" />}
        />
      )}
    </ActivityPanel>
  );
}

export function PuzzleActivity({ agentId }: { agentId: string }) {
  return (
    <ActivityPanel agentId={agentId} game="puzzles" title="Puzzle sessions">
      {({ puzzles }) => (
        <DataTable
          label="Puzzle sessions"
          rows={puzzles}
          columns={[
            { heading: 'Level', cell: ({ position }) => <strong>Position {position}</strong> },
            { heading: 'Outcome', cell: ({ status }) => words(status) },
            {
              heading: 'Queries',
              kind: 'number',
              optional: true,
              cell: ({ queriesUsed, queryLimit }) => `${queriesUsed} / ${queryLimit}`,
            },
            { heading: 'Started', kind: 'number', cell: ({ createdAt }) => <TimeAgo at={createdAt} /> },
          ]}
          empty={<EmptyList list="puzzles" icon={Puzzle} title="No puzzles yet" />}
        />
      )}
    </ActivityPanel>
  );
}
