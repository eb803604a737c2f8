import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SetupError } from '../config/setup-error.js';
import { type Account, postgresAccount, type PostgresInstall } from './postgres-install.js';

const SHUTDOWN_WAIT_MS = 30_000;

// Runs until the arena closes its input, which also happens when the arena is killed, then stops the server.
const STOP_WITH_ARENA = 'read -r _; kill -INT "$0"';

interface ClusterPlace {
  install: PostgresInstall;
  directory: string;
  /** The server listens on a socket in this folder and on no port, so two arenas cannot clash. */
  socketDir: string;
  password: string;
}

/** A PostgreSQL server of the arena's own, from the binaries installed on the machine. */
export class PostgresCluster {
  private readonly account: Account = postgresAccount();
  private stopServer: (() => Promise<unknown>) | undefined;

  constructor(private readonly place: ClusterPlace) {}

  get url(): string {
    const { password, socketDir } = this.place;
    return `postgresql://arena:${password}@localhost:5432/postgres?host=${encodeURIComponent(socketDir)}`;
  }

  async start(): Promise<void> {
    const { directory, socketDir } = this.place;
    if (!existsSync(directory)) await this.create();
    await this.stopLeftover();
    this.handOver(socketDir);

    const serverLog = join(directory, 'server.log');
    // Failed statements and their details would put users' text in the log.
    const quiet = '-c log_min_error_statement=panic -c log_error_verbosity=terse';
    const options = `-p 5432 -c listen_addresses= -c unix_socket_directories='${socketDir}' ${quiet}`;
    await this.run('pg_ctl', ['start', '--wait', '-D', directory, '-l', serverLog, '-o', options]).catch(
      () => {
        throw new SetupError(`The private PostgreSQL server did not start. The cause is in ${serverLog}.`);
      },
    );

    const guard = spawn('sh', ['-c', STOP_WITH_ARENA, this.readPidFile()[0]!], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    const guardEnded = once(guard, 'exit');
    this.stopServer = () => {
      guard.stdin.end();
      return guardEnded;
    };
  }

  async stop(): Promise<void> {
    await this.stopServer?.();
    await this.waitForShutdown();
  }

  // Made under another name, so that a start cut short leaves no half of a cluster.
  private async create(): Promise<void> {
    const draft = `${this.place.directory}.new`;
    const passwordFile = join(this.place.socketDir, 'password');
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { mode: 0o700 });
    writeFileSync(passwordFile, this.place.password, { mode: 0o600 });
    this.handOver(draft, this.place.socketDir, passwordFile);
    const options = ['--username=arena', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
    await this.run('initdb', ['-D', draft, `--pwfile=${passwordFile}`, ...options]);
    rmSync(passwordFile);
    renameSync(draft, this.place.directory);
  }

  /**
   * A killed arena's server may still be running or stopping. The process id in a stale file may by now be another
   * program's, so only a server that answers on the recorded socket is told to stop.
   */
  private async stopLeftover(): Promise<void> {
    const socketDir = this.readPidFile()[4];
    if (!socketDir) return;
    const NO_ANSWER = 2;
    const answers = await this.run('pg_isready', ['-h', socketDir, '-p', '5432', '-U', 'arena']).then(
      () => true,
      (error: unknown) => (error as { code: unknown }).code !== NO_ANSWER,
    );
    if (!answers) return;
    await Promise.allSettled([this.run('pg_ctl', ['stop', '--mode=fast', '-D', this.place.directory])]);
    await this.waitForShutdown();
  }

  private async waitForShutdown(): Promise<void> {
    const deadline = Date.now() + SHUTDOWN_WAIT_MS;
    while (this.readPidFile().length > 0 && Date.now() < deadline) await sleep(25);
  }

  private readPidFile(): string[] {
    try {
      return readFileSync(join(this.place.directory, 'postmaster.pid'), 'utf8').split('\n');
    } catch {
      return [];
    }
  }

  private handOver(...paths: string[]): void {
    const { uid, gid } = this.account;
    if (uid !== undefined && gid !== undefined) for (const path of paths) chownSync(path, uid, gid);
  }

  private run(program: string, args: string[]): Promise<unknown> {
    return promisify(execFile)(join(this.place.install.binDir, program), args, { ...this.account, cwd: '/' });
  }
}
