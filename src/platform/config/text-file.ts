import { readFileSync } from 'node:fs';
import { SetupError } from './setup-error.js';

/** A file that a person wrote: UTF-8, with or without a byte-order mark. */
export const readTextFile = (path: string): string => readText(path, () => readFileSync(path));

/** The same for bytes from anywhere. `name` is what a message calls them. */
export function readText(name: string, read: () => Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(read());
  } catch (error) {
    throw new SetupError(`Cannot read ${name} as UTF-8 text: ${(error as Error).message}`);
  }
}

export function readJsonFile(path: string): unknown {
  const text = readTextFile(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}
