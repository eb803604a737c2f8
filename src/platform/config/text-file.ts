import { readFileSync } from 'node:fs';
import { SetupError } from './setup-error.js';

/** A file that a person wrote: UTF-8, with or without a byte-order mark. */
export function readTextFile(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path} as UTF-8 text: ${(error as Error).message}`);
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
