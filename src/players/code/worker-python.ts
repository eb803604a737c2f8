import type { OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Interpreter, NoPython, preparePython } from '#libs/sandbox';
import { anyText, setting } from '../../platform/config/setting.js';
import { Chore } from '../../platform/jobs/chore.js';
import { log } from '../../platform/logging/log.js';
import { PythonSupport } from './python-support.entity.js';

export const SAYS_EVERY_SECONDS = 10;

/** Finds out at the start whether this worker can isolate Python, and keeps telling the API processes. */
@Chore({ everySeconds: SAYS_EVERY_SECONDS })
export class WorkerPython implements OnApplicationBootstrap {
  /** The interpreter, and so the packages, that Python players get. */
  private readonly command = setting('PYTHON', anyText.default('python3'));
  private readonly trial = preparePython(this.command).catch((error: unknown) =>
    error instanceof NoPython ? error : new NoPython(`"${this.command}" does not answer as Python does.`),
  );

  constructor(private readonly dataSource: DataSource) {}

  async interpreter(): Promise<Interpreter | null> {
    const found = await this.trial;
    return found instanceof NoPython ? null : found;
  }

  async onApplicationBootstrap(): Promise<void> {
    const found = await this.trial;
    if (found instanceof NoPython) log.warn({ reason: found.message }, 'this worker takes no Python work');
    await this.run();
  }

  async run(): Promise<void> {
    const found = await this.trial;
    const reason = found instanceof NoPython ? found.message : null;
    await this.dataSource.manager.upsert(
      PythonSupport,
      { isAble: reason === null, reason, saidAt: new Date() },
      ['isAble'],
    );
  }
}
