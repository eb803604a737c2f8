import { DataTable } from '../design/data-table';
import { Panel } from '../design/panel';
import { intervalText, type Part } from './parts';

/** A contest's built-in players, which have a score and no rank. */
export function Marks({ part: { ranking, measure } }: { part: Part }) {
  if (!ranking.marks) return null;
  return (
    <Panel title="Marks to beat" aside="They take no rank" flush>
      <DataTable
        label="Marks to beat"
        rows={ranking.marks}
        columns={[
          { heading: 'Player', kind: 'name', cell: ({ player }) => player },
          {
            heading: measure.shortUnit,
            kind: 'number',
            cell: ({ score }) => <strong>{measure.score(score)}</strong>,
          },
          { heading: '95% interval', kind: 'number', cell: ({ ci95 }) => intervalText(ci95, measure.score) },
        ]}
      />
    </Panel>
  );
}
