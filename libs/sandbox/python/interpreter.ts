import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const OLDEST_MINOR = 9;
const ASKING_MS = 30_000;

/** `-I` leaves out the current folder, `PYTHONPATH` and the user's own packages, as the sandbox does. */
const WHERE_IT_LIVES = `
import json, sys, sysconfig
libraries = [sysconfig.get_config_var("LIBDIR") or "", sys.base_prefix + "/lib"]
print(json.dumps([sys.version_info[:2], sys.executable, sys.prefix, sys.path + libraries]))`;

/** Where the system keeps the shared libraries that the interpreter and its packages link to. */
const SYSTEM_LIBRARIES = ['/usr/lib', '/usr/lib64', '/lib', '/lib64', '/etc/ld.so.cache'];
/** Debian reaches BLAS and LAPACK, which numpy needs, through links in this folder. */
const ALTERNATIVES = '/etc/alternatives';

/** A Python installation, as plain data. */
export interface Interpreter {
  readonly executable: string;
  /** All that isolated code may read. Null for trusted code, which runs with the user's rights. */
  readonly readable: readonly string[] | null;
}

/** Python cannot be run here. The message says what to install or change. */
export class NoPython extends Error {}

export async function findInterpreter(command: string, isTrusted: boolean): Promise<Interpreter> {
  const { stdout } = await promisify(execFile)(command, ['-I', '-c', WHERE_IT_LIVES], {
    timeout: ASKING_MS,
  }).catch(() => {
    throw new NoPython(
      `"${command}" does not run. Install Python 3.${OLDEST_MINOR} or later, or name it in PYTHON.`,
    );
  });
  const [[, minor], executable, prefix, paths] = JSON.parse(stdout) as [number[], string, string, string[]];
  if (minor! < OLDEST_MINOR) {
    throw new NoPython(`"${command}" is Python 3.${minor!}. Name 3.${OLDEST_MINOR} or later in PYTHON.`);
  }
  if (isTrusted) return { executable, readable: null };

  // A virtual environment is often made in a project's own folder, so only its parts are made readable, and not its
  // whole prefix.
  const real = realpathSync(executable);
  const environment = [join(prefix, 'pyvenv.cfg'), join(dirname(real), 'python3')];
  const wanted = [executable, real, ...environment, ...paths, ...SYSTEM_LIBRARIES, ALTERNATIVES];
  const present = [...new Set(wanted)].filter((path) => path !== '' && existsSync(path));
  const isCovered = (path: string) => present.some((other) => path.startsWith(`${other}/`));
  return { executable, readable: present.filter((path) => !isCovered(path)) };
}
