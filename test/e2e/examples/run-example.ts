import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BARE_ENVIRONMENT } from '../../harness/deployment.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs a program to its end, and gives `{ status, stdout, stderr }`. */
export function runExample(command, args, env = {}) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd: ROOT, env: { ...BARE_ENVIRONMENT, ...env } }, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') reject(new Error(`This suite needs ${command} on PATH.`));
      else resolve({ status: error ? error.code : 0, stdout, stderr });
    });
  });
}
