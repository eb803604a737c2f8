import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** `name` heads its row and takes the spare room; `text` wraps; `chart` is as wide as a bar needs. */
  kind?: 'rank' | 'name' | 'text' | 'number' | 'chart';
  /** Left out on a phone. */
  optional?: boolean;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  empty?: ReactNode;
}

export function DataTable<Row>({ label, columns, rows, empty }: DataTableProps<Row>) {
  if (rows.length === 0) return empty;
  const classOf = ({ kind, optional }: Column<Row>) =>
    clsx(kind && styles[kind], optional && styles.optional);
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={label}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.heading} scope="col" className={clsx('eyebrow', classOf(column))}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map((column) => {
                const Cell = column.kind === 'name' ? 'th' : 'td';
                return (
                  <Cell key={column.heading} className={classOf(column)}>
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
