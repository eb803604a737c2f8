import type { Schemas } from '../api/shapes';
import { ErrorBar } from '../design/error-bar';
import { signed } from '../design/format';

export type Lead = Pick<Schemas['EvaluationResult'], 'bbPer100' | 'ci95'>;

export const intervalOf = ({ ci95 }: Lead) => `${signed(ci95[0]!, 1)} to ${signed(ci95[1]!, 1)}`;

/** A lead and its interval, on an axis that has zero in the middle and room for all of `among`. */
export function LeadBar({ lead, among = [lead] }: { lead: Lead; among?: Lead[] }) {
  const reach = 1.1 * Math.max(...among.flatMap(({ ci95 }) => ci95.map(Math.abs)));
  const [low, high] = lead.ci95 as [number, number];
  return (
    <div style={{ '--accent': low > 0 ? 'var(--good)' : high < 0 ? 'var(--bad)' : 'var(--muted)' }}>
      <ErrorBar
        value={lead.bbPer100}
        low={low}
        high={high}
        axis={[-reach, reach]}
        reference={0}
        label={`95% interval: ${intervalOf(lead)}`}
      />
    </div>
  );
}
