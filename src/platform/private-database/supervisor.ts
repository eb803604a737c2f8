import { log } from '../logging/log.js';
import { Alarm } from '../signals/alarm.js';
import type { DatabaseServer } from './database-server.js';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** Starts the private database again whenever it ends by itself. */
export class Supervisor {
  /** True from a failed attempt to bring it back until one succeeds. */
  cannotRestart = false;

  private readonly stopping = new Alarm();
  private restarting: Promise<void> | undefined;

  constructor(private readonly server: DatabaseServer) {}

  start(): Promise<void> {
    return this.server.start((cause) => {
      if (this.stopping.hasRung) return;
      log.error({ err: cause }, 'the private database ended; starting it again');
      this.restarting = this.restart();
    });
  }

  async stop(): Promise<void> {
    this.stopping.ring();
    await this.restarting;
    await this.server.stop();
  }

  private async restart(): Promise<void> {
    for (let pauseMs = FIRST_RETRY_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
      await this.stopping.sleep(pauseMs);
      if (this.stopping.hasRung) return;
      try {
        await this.start();
        this.cannotRestart = false;
        log.info('the private database is back');
        return;
      } catch (error) {
        if (!this.cannotRestart)
          log.error({ err: error }, 'the private database does not start; still trying');
        this.cannotRestart = true;
      }
    }
  }
}
