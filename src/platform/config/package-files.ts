import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// Counted from this file's place in dist/.
const PACKAGE_ROOT = new URL('../../../../', import.meta.url);

/** Where a file that ships with the package is, such as `assets/seed-levels`. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(path, PACKAGE_ROOT));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
