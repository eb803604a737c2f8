import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The oldest major that BullMQ's PostgreSQL backend and our SQL are written for. */
const OLDEST_MAJOR = 14;

/** Where packages put each major's folder when they leave it off PATH. */
const INSTALL_ROOTS = [
  { root: '/usr/lib/postgresql', name: /^\d+$/ },
  { root: '/usr', name: /^pgsql-\d+$/ },
  { root: '/opt/homebrew/opt', name: /^postgresql@\d+$/ },
  { root: '/usr/local/opt', name: /^postgresql@\d+$/ },
];

export interface PostgresInstall {
  binDir: string;
  major: number;
}

/** Whom the server runs as. Empty unless the arena runs as root, which PostgreSQL refuses to do. */
export interface Account {
  uid?: number;
  gid?: number;
}

/** The PostgreSQL servers on this machine, newest first. */
export function findPostgresInstalls(): PostgresInstall[] {
  const packaged = INSTALL_ROOTS.filter(({ root }) => existsSync(root)).flatMap(({ root, name }) =>
    readdirSync(root)
      .filter((folder) => name.test(folder))
      .map((folder) => join(root, folder, 'bin')),
  );
  return [...(process.env.PATH ?? '').split(delimiter), ...packaged]
    .filter((binDir) =>
      ['initdb', 'postgres', 'pg_ctl'].every((program) => existsSync(join(binDir, program))),
    )
    .map((binDir) => ({ binDir, major: majorOf(binDir) }))
    .filter(({ major }) => major >= OLDEST_MAJOR)
    .sort((a, b) => b.major - a.major);
}

function majorOf(binDir: string): number {
  const { stdout } = spawnSync(join(binDir, 'postgres'), ['--version'], { encoding: 'utf8' });
  return Number(/\) (\d+)/.exec(stdout)?.[1]);
}

export function postgresAccount(): Account {
  if (process.getuid?.() !== 0) return {};
  const user = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const id = (flag: string) => Number(execFileSync('id', [flag, user], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export function canEnter(account: Account, directory: string): boolean {
  return (
    account.uid === undefined || spawnSync('test', ['-x', directory], { ...account, cwd: '/' }).status === 0
  );
}
