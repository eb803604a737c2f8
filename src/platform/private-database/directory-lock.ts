import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '../config/setup-error.js';
import { isListening } from './is-listening.js';

const MAX_SOCKET_PATH_BYTES = 100;

/**
 * Claims a directory for this process, and returns the function that lets it go. The lock is a listening socket,
 * because that ends with its process: after `kill -9` the next start need not wait or guess.
 */
export async function lockDirectory(
  directory: string,
  refusal = `Another arena is using ${directory}. Stop it, or set DATA_DIR to another folder.`,
): Promise<() => void> {
  const address = lockAddress(realpathSync(directory));
  const inUse = new SetupError(refusal);
  const lock = createServer((visitor) => visitor.destroy()).unref();
  const listen = () => once(lock.listen(address), 'listening');
  try {
    await listen();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (await isListening(address)) throw inUse;
    rmSync(address, { force: true });
    await listen().catch(() => Promise.reject(inUse));
  }
  return () => void lock.close();
}

function lockAddress(directory: string): string {
  const name = `agent-arena-${createHash('sha256').update(directory).digest('hex').slice(0, 16)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(directory, 'lock');
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES ? inside : join(tmpdir(), name);
}
