import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SetupError } from '../config/setup-error.js';
import type { DatabaseServer } from './database-server.js';
import { putInPlace } from './flush.js';
import { isListening } from './is-listening.js';
import { type Account, postgresAccount, type PostgresInstall } from './postgres-install.js';

const SHUTDOWN_WAIT_MS = 30_000;
const LOOK_AGAIN_MS = 25;

// Runs until the arena closes its input, which also happens when the arena is killed, then stops the server.
const STOP_WITH_ARENA = 'read -r _; kill -INT "$0"';

interface ClusterPlace {
  install: PostgresInstall;
  directory: string;
  /** The server listens on a socket in this folder and on no port, so two arenas cannot clash. */
  socketDir: string;
  password: string;
  /** Where it listens as well, if anywhere. */
  tcp?: { host: string; port: number };
}

/** A PostgreSQL server of the arena's own, from the binaries installed on the machine. */
export class PostgresCluster implements DatabaseServer {
  private readonly account: Account = postgresAccount();
  private stopServer: (() => Promise<unknown>) | undefined;

  constructor(private readonly place: ClusterPlace) {}

  private get port(): number {
    return this.place.tcp?.port ?? 5432;
  }

  get url(): string {
    const { password, socketDir } = this.place;
    return `postgresql://arena:${password}@localhost:${this.port}/postgres?host=${encodeURIComponent(socketDir)}`;
  }

  async start(onEnd?: (cause: unknown) => void): Promise<void> {
    const { install, directory, socketDir } = this.place;
    await this.stopLeftover();
    mkdirSync(socketDir, { recursive: true, mode: 0o700 });
    this.handOver(socketDir);

    const serverLog = join(directory, 'server.log');
    const output = openSync(serverLog, 'a', 0o600);
    const settings = [
      `port=${this.port}`,
      `listen_addresses=${this.place.tcp?.host ?? ''}`,
      `unix_socket_directories="${socketDir}"`,
      // Failed statements and their details would put users' text in the log.
      'log_min_error_statement=panic',
      'log_error_verbosity=terse',
    ];
    // A child, so that its end is seen at once; detached, so that Ctrl-C lets the arena drain before it stops.
    const server = spawn(
      join(install.binDir, 'postgres'),
      ['-D', directory, ...settings.flatMap((setting) => ['-c', setting])],
      { ...this.account, cwd: '/', detached: true, stdio: ['ignore', output, output] },
    );
    closeSync(output);
    await once(server, 'spawn');
    const guard = spawn('sh', ['-c', STOP_WITH_ARENA, String(server.pid)], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    // The watching process must not outlive the server, whose process id may be reused by another program.
    const ended = once(server, 'exit').finally(() => guard.kill());

    while (!this.isReady(server.pid!)) {
      if (await Promise.race([ended, sleep(LOOK_AGAIN_MS)]))
        throw new SetupError(`The private PostgreSQL server did not start. The cause is in ${serverLog}.`);
    }
    this.stopServer = () => {
      server.kill('SIGINT');
      return Promise.race([ended, sleep(SHUTDOWN_WAIT_MS, null, { ref: false })]);
    };
    void ended.then(([code, signal]) => onEnd?.(`PostgreSQL ended with ${signal ?? code}; see ${serverLog}`));
  }

  async stop(): Promise<void> {
    await this.stopServer?.();
  }

  async create(): Promise<void> {
    const draft = `${this.place.directory}.new`;
    const passwordFile = join(this.place.socketDir, 'password');
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { mode: 0o700 });
    writeFileSync(passwordFile, this.place.password, { mode: 0o600 });
    this.handOver(draft, this.place.socketDir, passwordFile);
    const options = ['--username=arena', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'];
    await this.run('initdb', ['-D', draft, `--pwfile=${passwordFile}`, ...options]);
    rmSync(passwordFile);
    putInPlace(draft, this.place.directory);
  }

  /**
   * A killed arena's server may still be running or stopping. The process id in a stale file may by now be another
   * program's, so only a server that answers on the recorded socket is told to stop.
   */
  private async stopLeftover(): Promise<void> {
    const [, , , port, socketDir] = this.readPidFile();
    if (!socketDir || !(await isListening(join(socketDir, `.s.PGSQL.${port}`)))) return;
    await Promise.allSettled([this.run('pg_ctl', ['stop', '--mode=fast', '-D', this.place.directory])]);
    await this.waitForShutdown();
  }

  private async waitForShutdown(): Promise<void> {
    const deadline = Date.now() + SHUTDOWN_WAIT_MS;
    while (this.readPidFile().length > 0 && Date.now() < deadline) await sleep(LOOK_AGAIN_MS);
  }

  private isReady(pid: number): boolean {
    const lines = this.readPidFile();
    return Number(lines[0]) === pid && lines[7]?.trim() === 'ready';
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
