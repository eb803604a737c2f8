export const whole = (value) => Math.round(value).toLocaleString('en-US');

export const atLeast = (value, target) => `${target} or more: ${value >= target ? 'met' : 'MISSED'}`;

export const atMost = (value, target) => `${target} or less: ${value <= target ? 'met' : 'MISSED'}`;

/** Prints rows of like objects as a Markdown table, ready for the performance page. */
export function printTable(rows) {
  const columns = Object.keys(rows[0]);
  const cells = [columns, ...rows.map((row) => columns.map((column) => String(row[column])))];
  const widths = columns.map((_, index) => Math.max(3, ...cells.map((line) => line[index].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of cells) console.log(`| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  console.log();
}
