import { ShieldCheck } from 'lucide-react';
import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { DataTable } from '../design/data-table';
import { number, percent, signed } from '../design/format';
import { Panel } from '../design/panel';
import { Empty } from '../design/states';
import { InlineCards } from '../poker/table/playing-card';
import { intervalOf, LeadBar } from './lead-bar';

const MOVES = { fold: 'folds', call: 'checks or calls', raise: 'bets or raises' } as const;

/** Its commonest moves there, such as "folds 80%, checks or calls 20%". */
function adviceOf({ reference }: Schemas['EvaluationLeak']): string {
  return (['fold', 'call', 'raise'] as const)
    .filter((move) => reference[move] >= 0.05)
    .sort((one, other) => reference[other] - reference[one])
    .map((move) => `${MOVES[move]} ${percent(reference[move])}`)
    .join(', ');
}

export function Leaks({ id, leaks }: { id: string; leaks: Schemas['EvaluationLeak'][] }) {
  const costs = leaks.map((leak) => ({ ...leak, score: leak.bbPer100 }));
  return (
    <Panel title="Where it leaks" aside="Beside the reference's play with the same cards" flush>
      <DataTable
        label="Leaks"
        rows={costs}
        columns={[
          {
            heading: 'Situation',
            kind: 'name',
            cell: (leak) => (
              <Link to={`/evaluations/${id}/observations/${leak.example.deal}`}>{leak.description}</Link>
            ),
          },
          {
            heading: 'The reference',
            kind: 'text',
            optional: true,
            cell: (leak) => <span className="muted">{adviceOf(leak)}</span>,
          },
          {
            heading: 'Worst hand',
            optional: true,
            cell: ({ example }) => <InlineCards cards={example.holeCards} />,
          },
          { heading: 'Times', kind: 'number', optional: true, cell: ({ decisions }) => number(decisions) },
          {
            heading: 'Cost',
            kind: 'chart',
            optional: true,
            cell: (leak) => <LeadBar game="poker" lead={leak} among={costs} />,
          },
          { heading: 'bb / 100', kind: 'number', cell: ({ bbPer100 }) => signed(bbPer100, 1) },
          {
            heading: '95%',
            kind: 'number',
            optional: true,
            cell: (leak) => <span className="muted">{intervalOf('poker', leak)}</span>,
          },
        ]}
        empty={<Empty icon={ShieldCheck} title="No leak is clear of chance in this many deals" />}
      />
    </Panel>
  );
}
