import {
  BadFiles,
  type FileEntry,
  isInClutter,
  type PythonFiles,
  pythonFilesOf,
} from './python/python-files.js';

/** JavaScript if there is such a file and no Python, else Python. Throws `BadFiles`. */
export function codeInFiles(entries: readonly FileEntry[]): { source: string } | { files: PythonFiles } {
  const endingIn = (ending: RegExp) => entries.filter(([path]) => ending.test(path) && !isInClutter(path));
  const [script, ...others] = endingIn(/\.[cm]?[jt]s$/i);
  if (!script || endingIn(/\.py$/i).length > 0) return { files: pythonFilesOf(entries) };
  if (others.length > 0)
    throw new BadFiles(`A JavaScript player is one file, and here are ${others.length + 1}.`);
  const [path, bytes] = script;
  const source = new TextDecoder().decode(bytes);
  if (/[\0\uFFFD]/.test(source))
    throw new BadFiles(`${JSON.stringify(path)} is not UTF-8 text. Save it again as UTF-8.`);
  return { source };
}
