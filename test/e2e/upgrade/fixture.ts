import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

// A fixture is what a release left behind, with `record.json`: its secrets, what it answered, and how it went on to
// end what was running. PGlite's is the data folder itself. PostgreSQL's is a dump, since a cluster's files open only
// under the major version that wrote them. `making/main.ts` makes both.

export const RELEASE = '2736c1f';

/** The release and the upgraded arena both run under these. */
export const SETTINGS = { LADDER_MATCHES_PER_VERSION: '3' };

const pathOf = (engine) => fileURLToPath(new URL(`./fixtures/${RELEASE}.${engine}.zip.br`, import.meta.url));

/** `files` has bytes by path. A path that ends in a slash is a folder. */
export function writeFixture(engine, files) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(pathOf(engine), brotliCompressSync(zipSync(files, { level: 0 }), { params }));
}

/** Gives the fixture's record. */
export function unpackFixture(engine, folder) {
  for (const [name, bytes] of Object.entries(unzipSync(brotliDecompressSync(readFileSync(pathOf(engine)))))) {
    const path = join(folder, name);
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(path, bytes);
  }
  return JSON.parse(readFileSync(join(folder, 'record.json'), 'utf8'));
}
