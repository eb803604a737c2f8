import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Sandbox } from '#libs/sandbox';

/** The worker process's one sandbox. It closes after the jobs have stopped. */
@Injectable()
export class WorkerSandbox extends Sandbox implements OnApplicationShutdown {
  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}
