import { Puzzle, Spade, Swords } from 'lucide-react';
import { Link } from 'react-router';
import type { Schemas } from '../../api/shapes';
import { DataTable } from '../../design/data-table';
import { Gain } from '../../design/figures';
import { number, ordinal, words } from '../../design/format';
import { Panel } from '../../design/panel';
import { Row } from '../../design/row';
import { Empty } from '../../design/states';
import { TimeAgo } from '../../design/time-ago';
import { PokerBadges } from '../../poker/lists/poker-badges';
import { titleOf } from '../../poker/match/title';

export function PokerActivity({
  agentId,
  matches,
}: {
  agentId: string;
  matches: Schemas['PokerListedMatch'][];
}) {
  const netOf = ({ standings, yourSeats = [] }: Schemas['PokerListedMatch']) =>
    yourSeats.reduce((net, seat) => net + standings[seat]!.net, 0);
  return (
    <Panel title="Poker matches" game="poker" flush>
      <DataTable
        label="Poker matches"
        rows={matches}
        columns={[
          {
            heading: 'Match',
            kind: 'name',
            cell: (match) => <Link to={`/poker/matches/${match.matchId}`}>{titleOf(match)}</Link>,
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
          {
            heading: 'Net',
            kind: 'number',
            cell: (match) => (match.yourSeats?.length ? <Gain value={netOf(match)} /> : '–'),
          },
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
        empty={<Empty icon={Spade} title="No poker yet" />}
      />
    </Panel>
  );
}

export function QualifierActivity({ seats }: { seats: Schemas['QualifierHeldSeat'][] }) {
  return (
    <Panel title="Qualifier matches" game="qualifier" flush>
      <DataTable
        label="Qualifier matches"
        rows={seats}
        columns={[
          {
            heading: 'Match',
            kind: 'name',
            cell: ({ match_id }) => (
              <Link to={`/qualifier/matches/${match_id}`}>Match {match_id.slice(0, 8)}</Link>
            ),
          },
          { heading: 'Place', cell: ({ place, status }) => (place ? ordinal(place) : words(status)) },
          { heading: 'Joined', kind: 'number', cell: ({ joined_at }) => <TimeAgo at={joined_at} /> },
        ]}
        empty={<Empty icon={Swords} title="No Qualifier yet" />}
      />
    </Panel>
  );
}

export function PuzzleActivity({ sessions }: { sessions: Schemas['PuzzleSessionSummary'][] }) {
  return (
    <Panel title="Puzzle sessions" game="puzzles" flush>
      <DataTable
        label="Puzzle sessions"
        rows={sessions}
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
        empty={<Empty icon={Puzzle} title="No puzzles yet" />}
      />
    </Panel>
  );
}
