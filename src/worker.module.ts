import { Module } from '@nestjs/common';
import { PlatformWorkerModule } from './platform/platform.module.js';

/** The worker role: every module's job processors and chores. */
@Module({
  // prettier-ignore
  imports: [
    PlatformWorkerModule,
  ],
})
export class WorkerModule {}
