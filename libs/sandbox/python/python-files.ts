export const MAX_FILES = 200;
export const MAX_FILES_BYTES = 4 * 2 ** 20;
const MAX_PATH_LENGTH = 200;

/** A Python player: each file's bytes as base64, by its path, in order. One is `main.py`. */
export type PythonFiles = Readonly<Record<string, string>>;

export type FileEntry = readonly [path: string, bytes: Uint8Array];

/** The files cannot be a player. The message names the cause. */
export class BadFiles extends Error {}

/** What editors, version control, Python and the desktop leave in a folder. */
export const isClutter = (name: string): boolean =>
  /^\.[^.]|:Zone\.Identifier$/.test(name) ||
  ['__pycache__', '__MACOSX', 'Icon\r', 'Thumbs.db', 'desktop.ini', 'venv'].includes(name);

export const isInClutter = (path: string): boolean => path.split(/[/\\]/).some(isClutter);

function partsOf(path: string): string[] {
  // macOS stores an accent separately from its letter, while code that opens the file uses the combined character.
  const parts = path
    .normalize()
    .split(/[/\\]/)
    .filter((part, index) => part !== '.' || index > 0);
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

/** Leaves out clutter, and the one folder that may hold all the rest. A lone script is `main.py`. Throws `BadFiles`. */
export function pythonFilesOf(entries: Iterable<FileEntry>): PythonFiles {
  let files = Array.from(entries)
    .filter(([path]) => !isInClutter(path))
    .map(([path, bytes]) => ({ parts: partsOf(path), bytes }));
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
  if (!paths.includes('main.py')) {
    const [only, ...others] = paths.filter((path) => /\.py$/i.test(path));
    if (!only || others.length > 0 || only.includes('/'))
      throw new BadFiles('The files must include main.py, which defines decide.');
    paths[paths.indexOf(only)] = 'main.py';
  }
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
