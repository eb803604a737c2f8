import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Interpreter } from './interpreter.js';
import { seccompFilter } from './seccomp.js';

const MB = 2 ** 20;
export const PYTHON_MEMORY_MB = 512;
export const MAX_THREADS = 16;
const SCRATCH_MB = 64;
/** This path does not exist on the host, so finding it shows that the sandbox is set up. */
export const SCRATCH_FOLDER = '/tmp/agent-arena-player';

/** The driver sets these before it loads the player, who cannot raise them. */
export const RESOURCE_LIMITS = {
  RLIMIT_AS: PYTHON_MEMORY_MB * MB,
  RLIMIT_FSIZE: SCRATCH_MB * MB,
  RLIMIT_NPROC: MAX_THREADS,
  RLIMIT_NOFILE: 64,
  RLIMIT_CORE: 0,
};

/**
 * These give numpy one thread, keep malloc's address space small, and make sets iterate in the same order in every run.
 */
const ENVIRONMENT = {
  OPENBLAS_NUM_THREADS: '1',
  OMP_NUM_THREADS: '1',
  MKL_NUM_THREADS: '1',
  MALLOC_ARENA_MAX: '1',
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  PYTHONDONTWRITEBYTECODE: '1',
};

const [FILTER_FD, INFO_FD] = [3, 4];

let driver: string | undefined;

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** The interpreter's own process, as the host knows it. Undefined if it never started. */
  readonly pid: Promise<number | undefined>;
}

/** Starts the driver in an empty folder of its own. */
export function launch({ executable, readable }: Interpreter): Launched {
  driver ??= readFileSync(createRequire(import.meta.url).resolve('#python-driver'), 'utf8');
  if (readable) return isolated([executable, '-s', '-c', driver], readable);
  const cwd = mkdtempSync(join(tmpdir(), 'arena-player-'));
  const child = spawn(executable, ['-c', driver], { cwd, env: { ...process.env, ...ENVIRONMENT } });
  child.once('close', () => rmSync(cwd, { recursive: true, force: true }));
  return { child, pid: Promise.resolve(child.pid) };
}

function isolated(command: string[], readable: readonly string[]): Launched {
  const options = [
    [
      '--unshare-all',
      '--unshare-user',
      '--uid',
      '65534',
      '--gid',
      '65534',
      '--cap-drop',
      'ALL',
      '--hostname',
      'arena',
    ],
    // As the first process of its namespace, the interpreter is the one whose number bubblewrap reports.
    ['--die-with-parent', '--new-session', '--as-pid-1', '--clearenv'],
    ['--seccomp', String(FILTER_FD), '--info-fd', String(INFO_FD)],
    [
      '--size',
      String(SCRATCH_MB * MB),
      '--tmpfs',
      '/tmp',
      '--dir',
      SCRATCH_FOLDER,
      '--chdir',
      SCRATCH_FOLDER,
    ],
    ...readable.map((path) => ['--ro-bind', path, path]),
    ...['/dev/null', '/dev/urandom'].map((device) => ['--dev-bind', device, device]),
    ['--remount-ro', '/'],
    ...Object.entries({ ...ENVIRONMENT, HOME: '/tmp' }).map((pair) => ['--setenv', ...pair]),
  ];
  const child = spawn('bwrap', [...options.flat(), '--', ...command], {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  (child.stdio[FILTER_FD] as Writable).on('error', () => undefined).end(seccompFilter());
  const pid = text(child.stdio[INFO_FD] as Readable)
    .then((info) => (JSON.parse(info) as { 'child-pid': number })['child-pid'])
    .catch(() => undefined);
  return { child, pid };
}
