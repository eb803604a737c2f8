import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { readTextFile } from './text-file.js';

/** Adds the settings of `.env` in the working directory. Those already in the environment win. */
export function loadEnvFile(): void {
  if (!existsSync('.env')) return;
  for (const [name, value] of Object.entries(parse(readTextFile('.env')))) process.env[name] ??= value;
}
