import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Below the range from which outgoing connections take their ports, so one stays free across a restart. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').then(
      () => true,
      () => false,
    );
    await new Promise((closed) => probe.close(closed));
    if (isFree) return port;
  }
}

const LONGEST_PAUSE_MS = 500;

/** Calls `check` until it returns something truthy without throwing, and gives that. */
export async function eventually(check, { seconds = 30, everyMs = 50 } = {}) {
  const startedAt = Date.now();
  const deadline = startedAt + seconds * 1000;
  for (;;) {
    try {
      const result = await check();
      if (result) return result;
      if (Date.now() > deadline) throw new Error(`Still not true after ${seconds} s: ${check}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    // A long wait asks less often, and leaves the processor to what it waits for.
    await sleep(Math.max(everyMs, Math.min(LONGEST_PAUSE_MS, (Date.now() - startedAt) / 10)));
  }
}

/** A child process that can be stopped, killed and started again. Its output is appended to `logFile`. */
export class Service {
  child;

  constructor(readonly spec) {}

  get isRunning() {
    return this.child !== undefined && this.child.exitCode === null && this.child.signalCode === null;
  }

  async start() {
    if (this.isRunning) return;
    const { command, args, env, cwd, account, logFile, isReady, failure } = this.spec;
    const output = openSync(logFile, 'a');
    this.child = spawn(command, args, { env, cwd, ...account, stdio: ['ignore', output, output] });
    closeSync(output);
    await once(this.child, 'spawn').catch((error) => {
      throw new Error(`This suite needs ${command} on PATH: ${error.message}`);
    });
    await eventually(() => !this.isRunning || isReady(), { seconds: 120 });
    if (!this.isRunning) throw new Error(`${command} ended while starting:\n${failure()}`);
  }

  async stop(signal = 'SIGTERM') {
    if (!this.isRunning) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}
