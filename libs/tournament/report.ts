import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packReport, type ShowObservation } from './report-data.js';
import { REPORT_DATA_ID } from './report-format.js';
import type { TournamentResults } from './results.js';

/** The most that a report takes. A file of this size can still be sent by mail. */
export const REPORT_BUDGET_BYTES = 8_000_000;

/** One page that needs no server and no network. `show` gives any observation of the tournament. */
export async function buildReport(
  results: TournamentResults,
  show: ShowObservation,
  budgetBytes = REPORT_BUDGET_BYTES,
): Promise<string> {
  const [before, after] = await pageAroundData();
  const room = budgetBytes - Buffer.byteLength(before + after);
  return before + JSON.stringify(await packReport(results, show, { budgetBytes, room })) + after;
}

/** Vite makes these from web/src/report-file. */
function readBuilt(name: string): Promise<string> {
  const root = dirname(createRequire(import.meta.url).resolve('agent-arena/package.json'));
  return readFile(join(root, 'dist/report', name), 'utf8').catch((cause: unknown) => {
    throw new Error("The report's page has not been built. Run `npm run build`.", { cause });
  });
}

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function pageAroundData(): Promise<[before: string, after: string]> {
  const [code, styles, licenses] = await Promise.all([
    readBuilt('report.js'),
    readBuilt('report.css'),
    readBuilt('licenses.md'),
  ]);
  // HTML would act on these even inside a string of the script.
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; ');
  const before = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Tournament report · Agent Arena</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<div id="root"></div>
<noscript>This report needs JavaScript. The same figures are in standings.csv and results.json.</noscript>
<script type="application/json" id="${REPORT_DATA_ID}">`;
  const after = `</script>
<script type="module">${script}</script>
<pre hidden>${licenses.replaceAll('<', '&lt;')}</pre>
</body>
</html>
`;
  return [before, after];
}
