import type { Schemas } from '../api/shapes';
import { ErrorBar } from '../design/error-bar';
import type { Game } from '../design/page';
import { GAMES } from '../observations/games';

export type Lead = Pick<Schemas['EvaluationResult'], 'score' | 'ci95'>;

export const intervalOf = (game: Game, { ci95 }: Lead) => ci95.map(GAMES[game].difference).join(' to ');

/** A lead and its interval, on an axis that has zero in the middle and room for all of `among`. */
export function LeadBar({ game, lead, among = [lead] }: { game: Game; lead: Lead; among?: Lead[] }) {
  const reach = 1.1 * Math.max(...among.flatMap(({ ci95 }) => ci95.map(Math.abs)));
  const [low, high] = lead.ci95 as [number, number];
  return (
    <div style={{ '--accent': low > 0 ? 'var(--good)' : high < 0 ? 'var(--bad)' : 'var(--muted)' }}>
      <ErrorBar
        value={lead.score}
        low={low}
        high={high}
        axis={[-reach, reach]}
        reference={0}
        label={`95% interval: ${intervalOf(game, lead)}`}
      />
    </div>
  );
}
