import { statSync } from 'node:fs';
import { parse } from 'dotenv';
import { readTextFile } from './text-file.js';

/** Adds the settings of `.env` in the working directory. Those already in the environment win. */
export function loadEnvFile(): void {
  // A folder of that name is most likely a Python environment.
  if (statSync('.env', { throwIfNoEntry: false })?.isDirectory() ?? true) return;
  for (const [name, value] of Object.entries(parse(readTextFile('.env')))) process.env[name] ??= value;
}
