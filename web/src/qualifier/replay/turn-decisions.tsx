import { api } from '../../api/client';
import type { Schemas } from '../../api/shapes';
import { Loaded } from '../../design/states';
import { DecisionList } from '../../observations/decision-list';
import { SeatView } from '../../observations/seat-view';
import { nameOf } from '../names';
import { actionInWords } from './deeds';

interface TurnDecisionsProps {
  replay: Schemas['QualifierReplay'];
  turn: number;
  followed: number | null;
  onSeek: (turn: number) => void;
}

/** The decisions that led to the floor as it is shown. At the opening, they are those of the first turn. */
export function TurnDecisions({ replay, turn, followed, onSeek }: TurnDecisionsProps) {
  const step = Math.max(1, turn);
  const moments = (replay.turns[step - 1]?.plays ?? []).map(({ contestant, action, missed }) => ({
    seat: contestant - 1,
    step,
    when: `Turn ${step}`,
    what: actionInWords(action),
    fault: missed ? 'a missed turn' : null,
  }));
  const picked = followed ?? replay.seats.find(({ agent_id }) => agent_id !== null)?.contestant ?? 1;
  return (
    <DecisionList
      key={picked}
      players={replay.frames[0]!.contestants.map(({ id }) => nameOf(replay, id))}
      seat={picked - 1}
      numbered
      moments={moments}
      position={step}
      onSeek={onSeek}
      empty="The match was stopped before its first turn."
    >
      {({ seat }) => <PastView matchId={replay.match_id} contestant={seat + 1} turn={step} />}
    </DecisionList>
  );
}

function PastView({ matchId, contestant, turn }: { matchId: string; contestant: number; turn: number }) {
  const params = { path: { matchId }, query: { contestant } };
  const query = api.useQuery(
    'get',
    '/api/qualifier/matches/{matchId}/views',
    { params },
    { staleTime: Infinity },
  );
  return (
    <Loaded query={query}>
      {({ views }) => (
        <SeatView view={views[turn - 1]!.view} randomKey={views[turn - 1]!.random_key} folded />
      )}
    </Loaded>
  );
}
