import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../config/setup-error.js';
import { canEnter, findPostgresInstalls, postgresAccount, type PostgresInstall } from './postgres-install.js';

type Engine = 'postgres' | 'pglite';

export type EngineChoice =
  { engine: 'postgres'; install: PostgresInstall } | { engine: 'pglite'; reason: string };

/** A data directory stays with the engine that made it. A new one gets PostgreSQL where that can run. */
export function chooseEngine(dataDir: string, forced: Engine | undefined): EngineChoice {
  const madeBy = (['postgres', 'pglite'] as const).find((engine) => existsSync(join(dataDir, engine)));
  if (madeBy && forced && madeBy !== forced) {
    throw new SetupError(
      `${dataDir} holds a ${madeBy} database, but EMBEDDED_DB is ${forced}. Unset it, or set DATA_DIR to a new folder.`,
    );
  }
  if (forced === 'pglite') return { engine: 'pglite', reason: 'EMBEDDED_DB asks for it' };
  if (madeBy === 'pglite') return { engine: 'pglite', reason: 'it made this data directory' };

  const major = madeBy && Number(readFileSync(join(dataDir, 'postgres', 'PG_VERSION'), 'utf8'));
  const install = findPostgresInstalls().find((candidate) => !major || candidate.major === major);
  if (install && canEnter(postgresAccount(), dataDir)) return { engine: 'postgres', install };

  const reason = install
    ? `PostgreSQL will not run as root, and other users cannot reach ${dataDir}`
    : `PostgreSQL ${major ?? '14 or later'} is not installed`;
  if (!madeBy && !forced) return { engine: 'pglite', reason };
  const remedy = install
    ? 'Set DATA_DIR to a folder that they can reach.'
    : 'Install it, or set DATABASE_URL.';
  throw new SetupError(`The private database needs PostgreSQL, but ${reason}. ${remedy}`);
}
