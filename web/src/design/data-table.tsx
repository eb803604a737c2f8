import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import styles from './data-table.module.css';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** `name` heads its row and takes the spare room; `text` wraps; `chart` is as wide as a bar needs. */
  kind?: 'rank' | 'name' | 'text' | 'number' | 'chart';
  /** Left out on a phone. */
  optional?: boolean;
  /** Under the cell on a phone, for what must not be lost with an optional column. */
  onPhone?: (row: Row) => ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  empty?: ReactNode;
}

export function DataTable<Row>({ label, columns, rows, empty }: DataTableProps<Row>) {
  const [isScrolled, setScrolled] = useState(false);
  if (rows.length === 0) return empty;
  const classOf = ({ kind, optional }: Column<Row>) =>
    clsx(kind && styles[kind], optional && styles.optional);
  return (
    <div
      className={clsx(styles.scroller, isScrolled && styles.scrolled)}
      tabIndex={0}
      role="group"
      aria-label={label}
      onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollLeft > 0)}
    >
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
                    {column.onPhone && <small className={styles.onPhone}>{column.onPhone(row)}</small>}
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
