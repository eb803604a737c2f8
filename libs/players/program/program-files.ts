import { createHash, type Hash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';

/** Matches one shell word, with the `>` before it if output is redirected to it. */
const WORD = /(>\s*)?((?:"[^"]*"|'[^']*'|\\ |[^\s"'<>|&;()=])+)/g;

/**
 * Hashes the files that a command names, except those that it writes its output to. Files that the program finds by
 * itself, such as its imports, are not covered. Undefined if the command names none.
 */
export function hashOfProgram(command: string): string | undefined {
  const files = Array.from(command.matchAll(WORD))
    .filter(([, redirection]) => !redirection)
    .map(([, , word]) => word!.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3'))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  if (files.length === 0) return undefined;
  const hash = createHash('sha256');
  for (const path of files) addFile(hash.update(JSON.stringify(path)), path);
  return hash.digest('hex');
}

/** In pieces, since a file of weights may not fit in memory. */
function addFile(hash: Hash, path: string): void {
  let file: number;
  try {
    file = openSync(path, 'r');
  } catch {
    // A program may be run without the right to read it.
    return;
  }
  const piece = Buffer.allocUnsafe(2 ** 20);
  for (let length; (length = readSync(file, piece)) > 0;) hash.update(piece.subarray(0, length));
  closeSync(file);
}
