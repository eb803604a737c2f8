import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SetupError } from '../config/setup-error.js';
import { DatabaseAddress } from '../database/database-address.js';
import { chooseEngine } from './choose-engine.js';
import { lockDirectory } from './directory-lock.js';
import { flushFolder, putInPlace } from './flush.js';
import { PgliteServer } from './pglite-server.js';
import { PostgresCluster } from './postgres-cluster.js';
import { Supervisor } from './supervisor.js';

export interface PrivateDatabase {
  address: DatabaseAddress;
  /** A line for the person who started the arena. */
  description: string;
  close(): Promise<void>;
}

/** Starts the database that the arena keeps in `DATA_DIR` when it has no `DATABASE_URL`. */
export async function openPrivateDatabase(
  dataDir: string,
  forcedEngine?: 'postgres' | 'pglite',
): Promise<PrivateDatabase> {
  const unlock = await claim(dataDir);
  const choice = chooseEngine(dataDir, forcedEngine);
  const directory = join(dataDir, choice.engine);
  // A socket's path must be short, and the data directory's may not be.
  const socketDir = mkdtempSync(join(tmpdir(), 'arena-db-'));
  const server =
    choice.engine === 'postgres'
      ? new PostgresCluster({
          ...choice,
          directory,
          socketDir,
          password: keptSecret(dataDir, 'database-password'),
        })
      : new PgliteServer({ directory, socketDir });
  if (!existsSync(directory)) await server.create();
  const supervisor = new Supervisor(server);
  await supervisor.start();

  // For psql and pg_dump, while the arena runs.
  const urlFile = join(dataDir, 'database-url');
  writeFileSync(urlFile, server.url, { mode: 0o600 });

  return {
    address: DatabaseAddress.ofPrivate(server.url, choice.engine, supervisor),
    description:
      choice.engine === 'postgres'
        ? `PostgreSQL ${choice.install.major} in ${dataDir}`
        : `PGlite in ${dataDir}, which is for trying things out (chosen because ${choice.reason})`,
    async close() {
      await supervisor.stop();
      for (const path of [urlFile, socketDir]) rmSync(path, { recursive: true, force: true });
      unlock();
    },
  };
}

/** A random secret in a file of the data directory that only its owner can read, made on first use. */
export function keptSecret(dataDir: string, name: string): string {
  const file = join(dataDir, name);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, randomBytes(24).toString('base64url'), { mode: 0o600, flush: true });
    putInPlace(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}

async function claim(dataDir: string): Promise<() => void> {
  try {
    if (mkdirSync(dataDir, { recursive: true })) flushFolder(dirname(dataDir));
    // Under root, PostgreSQL runs as another user, who must pass through to its own folder.
    if (process.getuid?.() === 0) chmodSync(dataDir, statSync(dataDir).mode | 0o011);
    return await lockDirectory(dataDir);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `DATA_DIR cannot hold a private database: ${(error as Error).message}. Set it to another folder, or set DATABASE_URL.`,
    );
  }
}
