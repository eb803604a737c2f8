/** What gradebooks write among the people: Canvas's and Google Classroom's rows about assignments, and a total. */
const LABEL = /^(points( possible)?|date|(total|count|(class )?average)\b[\s:\d]*(students)?)$/i;
const CANVAS_NOTE = /^(manual posting|muted)$/i;
const CANVAS_TEST_STUDENT = /^(student, test|test student)$/i;

/** Whether a row below the header is about nobody. Lists that were pasted together have the header again. */
export function isNobody(cells: readonly string[], headings: readonly string[]): boolean {
  if (cells.some((cell) => cell.includes('@'))) return false;
  const filled = cells.filter(Boolean);
  return (
    (LABEL.test(cells[0]!) && !/\p{L}/u.test(cells[1] ?? '')) ||
    (headings.includes('SIS Login ID') && CANVAS_TEST_STUDENT.test(cells[0]!)) ||
    filled.every((cell) => CANVAS_NOTE.test(cell)) ||
    headings.every((heading, column) => heading === (cells[column] ?? ''))
  );
}
