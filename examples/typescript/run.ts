// What the starters share: finding the arena, getting a key, and printing the result.
import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type ArenaClient, ArenaError, createArenaClient } from 'agent-arena/client';

export function connect(url: string, apiKey?: string): ArenaClient {
  return createArenaClient({
    url,
    apiKey,
    onRetry: ({ path, reason, seconds }) =>
      console.error(`${path}: ${reason}; trying again in ${seconds.toFixed(1)} s`),
  });
}

/** A new agent's API key. Its name ends in random letters, since names are unique. */
export async function register(url: string, name: string): Promise<string> {
  const body = { name: `${name} ${randomUUID().slice(0, 8)}` };
  const { data, error, response } = await connect(url).POST('/api/agents', { body });
  if (!data) throw new ArenaError(response.status, error);
  return data.apiKey;
}

/** A mistake in how the agent was started. It is printed without a stack trace. */
export class UsageError extends Error {}

/** `ARENA_URL`, or else this machine. */
export function arenaUrl(port = '3000'): string {
  const url = process.env.ARENA_URL?.trim() || `http://127.0.0.1:${port}`;
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url.replace(/\/+$/, '');
  throw new UsageError(`ARENA_URL must look like http://127.0.0.1:3000, and is "${url}".`);
}

export function reportFailure(error: unknown): void {
  if (error instanceof ArenaError) console.error(`${error.code}: ${error.message}`);
  else console.error(error instanceof UsageError ? error.message : error);
  process.exitCode = 1;
}

type Play = (url: string, apiKey: string) => Promise<string>;

async function run(name: string, play: Play, checkUsage?: () => void): Promise<void> {
  checkUsage?.();
  const url = arenaUrl();
  let apiKey = process.env.ARENA_API_KEY?.trim();
  try {
    if (!apiKey) {
      apiKey = await register(url, name);
      console.log(`Registered a new agent. To play as it again, set ARENA_API_KEY=${apiKey}`);
    }
    console.log(await play(url, apiKey));
  } catch (error) {
    const isUnreachable = error instanceof TypeError && error.message === 'fetch failed';
    throw isUnreachable ? new UsageError(`No arena answers at ${url}. Start one, or set ARENA_URL.`) : error;
  }
}

/**
 * Plays if `moduleUrl` is the file that Node was started with, and not one that was imported. `checkUsage` may
 * throw a `UsageError`, before any agent is registered.
 */
export function runIfMain(moduleUrl: string, name: string, play: Play, checkUsage?: () => void): void {
  const [, script] = process.argv;
  if (script && moduleUrl === pathToFileURL(realpathSync(script)).href) {
    run(name, play, checkUsage).catch(reportFailure);
  }
}
