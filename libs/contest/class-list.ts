import { type CsvError, type Info, parse } from 'csv-parse/sync';
import { columnsByRole, loginColumns, type Role } from './list-columns.js';
import { isNobody } from './other-rows.js';

export const MAX_ENTRANTS = 500;
const MAX_COLUMNS = 200;
const MAX_CELL_LENGTH = 2000;
/** The header must be among this many rows that are not empty. */
const ROWS_SEARCHED = 20;
const MAX_ROWS = 2 * MAX_ENTRANTS;
const DELIMITERS = [',', ';', '\t'];
/** What people write where they have no address or number. */
const NOTHING = /^(-+|–|n\/a)$/i;

/** The list cannot be read in just one way. The message names the cause, and the row where there is one. */
export class BadList extends Error {}

export interface ListedPerson {
  readonly name: string;
  readonly email: string | null;
  /** A student number, or the like. */
  readonly number: string | null;
  /** Its whole row as text, by heading. */
  readonly cells: Readonly<Record<string, string>>;
}

export interface ClassList {
  /** No two are alike. */
  readonly columns: readonly string[];
  readonly people: readonly (ListedPerson & { readonly row: number })[];
}

interface Row {
  /** As a spreadsheet counts: from 1, with the empty ones. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** `plainEmail` gives the stored form of an address, or undefined for other text. Throws `BadList`. */
export function readClassList(bytes: Buffer, plainEmail: (text: string) => string | undefined): ClassList {
  const { delimiter, header } = findHeader(bytes);
  const all = rowsOf(bytes, delimiter, MAX_ROWS, (error) => {
    throw new BadList(
      `Row ${Number(error.records) + Number(error.empty_lines) + 1} opens a quotation mark that is never closed.`,
    );
  });
  const rows = all.filter(({ number, cells }) => number > header.number && !isNobody(cells, header.cells));
  if (rows.length === 0) throw new BadList('The list has a header, and nobody below it.');
  if (rows.length > MAX_ENTRANTS || all.length === MAX_ROWS)
    throw new BadList(`A contest takes ${MAX_ENTRANTS} entrants at most.`);
  [header, ...rows].forEach((row) => requireText(row, header));

  const columns = distinctHeadings(header.cells);
  const at = rolesOf(header, rows);
  at.email ??= loginColumns(header.cells).find((column) =>
    rows.every(({ cells }) => plainEmail(cells[column] ?? '')),
  );
  if (at.number === at.email) at.number = undefined;
  const people = rows.map(({ number: row, cells }) => {
    const cell = (role: Role) => (at[role] === undefined ? '' : cells[at[role]]?.replace(NOTHING, ''));
    const [address, first, last, whole] = [cell('email'), cell('first'), cell('last'), cell('name')];
    if ([address, first, last, whole].includes(undefined))
      throw new BadList(`Row ${row} has fewer cells than the header.`);
    const email = address ? plainEmail(address) : null;
    if (email === undefined)
      throw new BadList(`Row ${row} has ${JSON.stringify(address)} where one email address should be.`);
    // Beside a column of first names alone, "Name" is the last name.
    const parts = at.first === undefined ? [whole || last] : [first, at.last === undefined ? whole : last];
    const name = nameOf(parts) || whole || email;
    if (!name) throw new BadList(`Row ${row} has neither a name nor an email address.`);
    const own = Object.fromEntries(columns.map((heading, column) => [heading, cells[column] ?? '']));
    return { row, name, email, number: cell('number') || null, cells: own };
  });
  return { columns, people };
}

function nameOf([one = '', other = '']: readonly (string | undefined)[]): string {
  const name = other.startsWith(`${one} `) ? other : `${one} ${other}`;
  return name.replace(/\s+/g, ' ').trim().normalize();
}

/** The first `most` rows that are not empty. */
function rowsOf(
  bytes: Buffer,
  delimiter: string,
  most: number,
  onOpenQuote?: (error: CsvError) => void,
): Row[] {
  const rows: Row[] = [];
  const keep = (record: string[], { records, empty_lines: emptyLines }: Info) => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ number: records + emptyLines, cells });
    if (rows.length === most) throw new RangeError();
    return record;
  };
  try {
    parse(bytes, {
      ...{ delimiter, bom: true, record_delimiter: ['\r\n', '\n', '\r'], skip_empty_lines: true },
      ...{ relax_column_count: true, relax_quotes: true, on_record: keep },
    });
  } catch (error) {
    if (rows.length < most) onOpenQuote?.(error as CsvError);
  }
  return rows;
}

/** The header is the row that names the most roles, with whichever delimiter gives the most. */
function findHeader(bytes: Buffer): { delimiter: string; header: Row } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    rowsOf(bytes, delimiter, ROWS_SEARCHED).map((header) => {
      const { number, ...telling } = columnsByRole(header.cells);
      const roles = Object.values(telling).filter((columns) => columns.length > 0).length;
      const weight = roles && roles + Math.min(1, number.length) + header.cells.filter(Boolean).length / 1e6;
      return { delimiter, header, weight };
    }),
  );
  const [best] = candidates.toSorted((one, other) => other.weight - one.weight);
  if (!best) throw new BadList('The list is empty.');
  if (best.weight > 0) return best;
  requireUtf8(best.header);
  throw new BadList(
    'The list needs a header row with a column called Name or Email, or First name and Last name.',
  );
}

function requireUtf8({ number, cells }: Row): void {
  if (cells.some((cell) => /[^\P{Cc}\s]|\uFFFD/u.test(cell) || !cell.isWellFormed()))
    throw new BadList(`Row ${number} is not UTF-8 text. In the spreadsheet, save the list as "CSV UTF-8".`);
}

function requireText(row: Row, header: Row): void {
  const { number, cells } = row;
  requireUtf8(row);
  if (header.cells.length > MAX_COLUMNS) throw new BadList(`A list may have ${MAX_COLUMNS} columns at most.`);
  if (cells.some((cell) => cell.length > MAX_CELL_LENGTH))
    throw new BadList(`Row ${number} has a cell of more than ${MAX_CELL_LENGTH} characters.`);
  if (cells.slice(header.cells.length).some(Boolean))
    throw new BadList(
      `Row ${number} has more cells than the header. A comma inside a cell needs quotation marks around the cell.`,
    );
}

function rolesOf({ number, cells }: Row, rows: readonly Row[]): Partial<Record<Role, number>> {
  const isFilled = (column: number) => rows.some((row) => row.cells[column]);
  const roles = Object.entries(columnsByRole(cells, isFilled)).map(([role, [column, rival]]) => {
    if (rival === undefined) return [role, column];
    if (role === 'number') return [role, undefined];
    const both = `${JSON.stringify(cells[column!])} and ${JSON.stringify(cells[rival])}`;
    throw new BadList(`Row ${number} has the columns ${both}, and either could be meant. Rename the other.`);
  });
  return Object.fromEntries(roles) as Partial<Record<Role, number>>;
}

function distinctHeadings(headings: readonly string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading, column) => {
    let distinct = heading || `column ${column + 1}`;
    while (taken.has(distinct)) distinct += ` (column ${column + 1})`;
    taken.add(distinct);
    return distinct;
  });
}
