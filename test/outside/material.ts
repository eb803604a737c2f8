import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A text file from the folder that was given to `npm run test:outside`. */
export function readOutside(path) {
  if (!process.env.OUTSIDE_DIR) throw new Error('Run this suite with: npm run test:outside -- DIR');
  const bytes = readFileSync(join(process.env.OUTSIDE_DIR, path));
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

export const readOutsideLines = (path) =>
  readOutside(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
