import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

const suitesFolder = new URL('./suites/', import.meta.url);
const known = readdirSync(suitesFolder).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);

const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, ${gigabytes} GB`);

// A process for each suite keeps one's heap and compiled code from colouring the next.
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}\n`);
  const suite = fileURLToPath(new URL(`${name}.ts`, suitesFolder));
  execFileSync(process.execPath, [...process.execArgv, '--expose-gc', suite], { stdio: 'inherit' });
}
