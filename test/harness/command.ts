import { execFile } from 'node:child_process';
import { ARENA_COMMAND, BARE_ENVIRONMENT } from './deployment.js';

/** Runs `arena` to its end, and gives `{ status, stdout, stderr }`. */
export function runArena(args, { cwd, env, input } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [ARENA_COMMAND, ...args],
      { cwd, env: { ...BARE_ENVIRONMENT, ...env }, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    if (input !== undefined) child.stdin.end(input);
  });
}
