import { DataTable } from '../design/data-table';
import { signed } from '../design/format';
import { Panel } from '../design/panel';
import { intervalOf, type Lead, LeadBar } from './lead-bar';

export function Split({ title, parts }: { title: string; parts: (Lead & { name: string })[] }) {
  return (
    <Panel title={title} aside="Adds up to the result" flush>
      <DataTable
        label={title}
        rows={parts}
        columns={[
          { heading: 'Part', cell: ({ name }) => <strong>{name}</strong> },
          { heading: 'Lead', kind: 'chart', cell: (part) => <LeadBar lead={part} among={parts} /> },
          { heading: 'bb / 100', kind: 'number', cell: ({ bbPer100 }) => signed(bbPer100, 1) },
          {
            heading: '95%',
            kind: 'number',
            optional: true,
            cell: (part) => <span className="muted">{intervalOf(part)}</span>,
          },
        ]}
      />
    </Panel>
  );
}
