import { Equal } from 'lucide-react';
import { Link } from 'react-router';
import type { Schemas } from '../api/shapes';
import { DataTable } from '../design/data-table';
import { Gain } from '../design/figures';
import { number, words } from '../design/format';
import { Panel } from '../design/panel';
import { Empty } from '../design/states';
import { InlineCards } from '../poker/table/playing-card';

export function MostDifferent({ id, deals }: { id: string; deals: Schemas['EvaluationDealLink'][] }) {
  return (
    <Panel title="Where they differed most" aside="In big blinds, for the candidate" flush>
      <DataTable
        label="Deals that differed most"
        rows={deals}
        columns={[
          {
            heading: 'Deal',
            kind: 'name',
            cell: ({ deal }) => <Link to={`/evaluations/${id}/deals/${deal}`}>Deal {number(deal)}</Link>,
          },
          { heading: 'Cards', cell: ({ holeCards }) => <InlineCards cards={holeCards} /> },
          { heading: 'Position', optional: true, cell: ({ position }) => position },
          { heading: 'Parted on', optional: true, cell: ({ street }) => words(street) },
          {
            heading: 'Luck left in',
            kind: 'number',
            optional: true,
            cell: ({ differenceBb }) => <Gain value={differenceBb} decimals={1} />,
          },
          {
            heading: 'Lead',
            kind: 'number',
            cell: ({ adjustedBb }) => <Gain value={adjustedBb} decimals={1} />,
          },
        ]}
        empty={<Empty icon={Equal} title="They never differed" />}
      />
    </Panel>
  );
}
