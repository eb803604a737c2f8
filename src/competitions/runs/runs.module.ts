import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { PlayersModule, PlayersWorkerModule } from '../../players/players.module.js';
import { BLOCK_RUNNERS } from './block-runner.js';
import { RunBlock } from './block.entity.js';
import { ForgetOldRunsChore } from './forget-old-runs.chore.js';
import { OrderRun } from './order-run.js';
import { PlayClaimedBlock } from './play-claimed-block.js';
import { RunKinds } from './run-kinds.js';
import { RunReader } from './run-reader.js';
import { RunWriter } from './run-writer.js';
import { Run } from './run.entity.js';

/** Schedules episodes over the workers, for any game and any way of scoring them. */
@Module({
  imports: [TypeOrmModule.forFeature([Run, RunBlock]), PlayersModule],
  providers: [RunWriter, RunReader, OrderRun],
  exports: [RunWriter, RunReader, OrderRun, PlayersModule],
})
export class RunsModule {}

@Module({
  imports: [RunsModule, PlayersWorkerModule],
  providers: [...BLOCK_RUNNERS, PlayClaimedBlock, RunKinds, ForgetOldRunsChore],
  exports: [RunsModule, RunKinds],
})
export class RunsWorkerModule {}
