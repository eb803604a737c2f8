import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { behaveAlike, describeProblems, fingerprintOf, type Pipeline, validateLevel } from '#libs/puzzle-dsl';
import { SetupError } from '../../../platform/config/setup-error.js';
import { readJsonFile } from '../../../platform/config/text-file.js';
import { requestHash } from '../../../platform/idempotency/idempotency.js';
import type { NewLevel } from '../chain/chain.js';

const DEFAULT_AUTHOR = 'Agent Arena';

/** Not the hidden files that editors and archivers leave beside real ones. */
const LEVEL_FILE = /^[^.].*\.json$/i;

/** So that "2-x.json" comes before "10-y.json". */
const inNaturalOrder = new Intl.Collator('en', { numeric: true });

export interface SeedFile {
  path: string;
  id: unknown;
  candidate: unknown;
  sourceHash: Buffer;
}

export function readSeedFiles(folder: string): SeedFile[] {
  const names = namesIn(folder).filter((name) => LEVEL_FILE.test(name));
  const pathsById = new Map<unknown, string>();
  return names
    .sort((a, b) => inNaturalOrder.compare(a, b))
    .map((name) => {
      const path = join(folder, name);
      const candidate = readJsonFile(path);
      const id = (candidate as { id?: unknown } | null)?.id;
      if (typeof id === 'string' && pathsById.has(id)) {
        throw new SetupError(`${path} has the same id as ${pathsById.get(id)!}.`);
      }
      pathsById.set(id, path);
      return { path, id, candidate, sourceHash: requestHash(candidate) };
    });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw new SetupError(`Cannot list the folder in SEED_LEVELS_DIR: ${(error as Error).message}`);
  }
}

/** The files as levels to append, or one error with all that is wrong in any of them. */
export function checkSeedFiles(files: SeedFile[]): NewLevel[] {
  const levels: NewLevel[] = [];
  const faults: string[] = [];
  const byFingerprint = new Map<string, { path: string; pipeline: Pipeline }[]>();
  for (const { path, candidate, sourceHash } of files) {
    const verdict = validateLevel(candidate);
    if (!verdict.valid) {
      faults.push(`${path} is not a valid level:\n${describeProblems(verdict.problems)}`);
      continue;
    }
    const { level } = verdict;
    const { pipeline } = level.private.oracle;
    const fingerprint = fingerprintOf(pipeline);
    const lookalikes = byFingerprint.get(fingerprint) ?? [];
    const twin = lookalikes.find((other) => behaveAlike(pipeline, other.pipeline));
    if (twin) faults.push(`${path} hides the same rule as ${twin.path}.`);
    byFingerprint.set(fingerprint, [...lookalikes, { path, pipeline }]);
    const author = level.metadata.author ?? DEFAULT_AUTHOR;
    levels.push({ package: level, fingerprint, sourceHash, author, authorAgentId: null });
  }
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
  return levels;
}
