import { DataTable } from '../design/data-table';
import { signed } from '../design/format';
import { Panel } from '../design/panel';
import { intervalOf, LeadBar } from './lead-bar';

interface Part {
  name: string;
  bbPer100: number;
  ci95: number[];
}

export function Split({ title, parts }: { title: string; parts: Part[] }) {
  const leads = parts.map((part) => ({ ...part, score: part.bbPer100 }));
  return (
    <Panel title={title} aside="Adds up to the result" flush>
      <DataTable
        label={title}
        rows={leads}
        columns={[
          { heading: 'Part', cell: ({ name }) => <strong>{name}</strong> },
          {
            heading: 'Lead',
            kind: 'chart',
            cell: (part) => <LeadBar game="poker" lead={part} among={leads} />,
          },
          { heading: 'bb / 100', kind: 'number', cell: ({ bbPer100 }) => signed(bbPer100, 1) },
          {
            heading: '95%',
            kind: 'number',
            optional: true,
            cell: (part) => <span className="muted">{intervalOf('poker', part)}</span>,
          },
        ]}
      />
    </Panel>
  );
}
