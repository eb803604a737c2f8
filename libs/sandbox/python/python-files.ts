import { unzipSync } from 'fflate';

export const MAX_FILES = 200;
export const MAX_FILES_BYTES = 4 * 2 ** 20;
const MAX_PATH_LENGTH = 200;
/** Counts what is left out too, such as a repository or a virtual environment. */
const MAX_ZIP_ENTRIES = 20_000;

/** A Python player: each file's bytes as base64, by its path, in order. One is `main.py`. */
export type PythonFiles = Readonly<Record<string, string>>;

/** The files cannot be a player. The message names the cause. */
export class BadFiles extends Error {}

/** What editors, version control, Python and the desktop leave in a folder. */
export const isClutter = (name: string): boolean =>
  name.startsWith('.') || ['__pycache__', '__MACOSX', 'Thumbs.db', 'desktop.ini', 'venv'].includes(name);

function partsOf(path: string): string[] {
  const parts = path.split(/[/\\]/).filter((part, index) => part !== '.' || index > 0);
  const isPlain = (part: string) =>
    part !== '' && part !== '.' && part !== '..' && !/[\p{Cc}\p{Cs}:]/u.test(part);
  if (Buffer.byteLength(path) <= MAX_PATH_LENGTH && parts.length > 0 && parts.every(isPlain)) return parts;
  const quoted = JSON.stringify(path.slice(0, MAX_PATH_LENGTH));
  throw new BadFiles(
    `${quoted} must be a path inside the player's folder, of ${MAX_PATH_LENGTH} bytes at most.`,
  );
}

/** Throws once the files are too many or too large, so that a reader can stop before it holds them. */
export function requireWithinLimits(count: number, bytes: number): void {
  if (count > MAX_FILES) throw new BadFiles(`A player may have ${MAX_FILES} files at most.`);
  if (bytes > MAX_FILES_BYTES)
    throw new BadFiles(`A player's files may have ${MAX_FILES_BYTES / 2 ** 20} MB in all.`);
}

/** Leaves out clutter, and the one folder that may hold all the rest. Throws `BadFiles`. */
export function pythonFilesOf(entries: Iterable<readonly [path: string, bytes: Uint8Array]>): PythonFiles {
  let files = Array.from(entries, ([path, bytes]) => ({ parts: partsOf(path), bytes })).filter(
    ({ parts }) => !parts.some(isClutter),
  );
  requireWithinLimits(
    files.length,
    files.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  while (
    files.length > 0 &&
    files.every(({ parts }) => parts.length > 1 && parts[0] === files[0]!.parts[0])
  ) {
    files = files.map(({ parts, bytes }) => ({ parts: parts.slice(1), bytes }));
  }
  const paths = files.map(({ parts }) => parts.join('/'));
  if (!paths.includes('main.py')) throw new BadFiles('The files must include main.py, which defines decide.');
  const wide = paths.find((path, index) => path.endsWith('.py') && files[index]!.bytes.includes(0));
  if (wide)
    throw new BadFiles(`${JSON.stringify(wide)} is not UTF-8 text. If it is UTF-16, save it again as UTF-8.`);
  const clash = paths.find((path, index) =>
    paths.some((other, at) => at !== index && `${other}/`.startsWith(`${path}/`)),
  );
  if (clash) throw new BadFiles(`${JSON.stringify(clash)} is there twice.`);
  const encoded = files.map(
    ({ bytes }, index) => [paths[index]!, Buffer.from(bytes).toString('base64')] as const,
  );
  return Object.fromEntries(encoded.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The limits hold for what it unpacks to, and are checked before anything is unpacked. Throws `BadFiles`. */
export function pythonFilesInZip(zip: Uint8Array): PythonFiles {
  let [entries, count, bytes] = [0, 0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (++entries > MAX_ZIP_ENTRIES) throw new BadFiles(`A zip may have ${MAX_ZIP_ENTRIES} entries at most.`);
    if (/[/\\]$/.test(name) || partsOf(name).some(isClutter)) return false;
    requireWithinLimits(++count, (bytes += originalSize));
    return true;
  };
  try {
    return pythonFilesOf(Object.entries(unzipSync(zip, { filter })));
  } catch (error) {
    throw error instanceof BadFiles
      ? error
      : new BadFiles(`The zip cannot be read: ${(error as Error).message}.`);
  }
}
