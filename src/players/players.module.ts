import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Budgets } from './budgets/budgets.js';
import { ForgetOldSpendingChore } from './budgets/forget-old-spending.chore.js';
import { Spending } from './budgets/spending.entity.js';
import { PythonSupport } from './code/python-support.entity.js';
import { SandboxTime } from './code/sandbox-time.js';
import { SourceCheck } from './code/source-check.js';
import { WorkerPython } from './code/worker-python.js';
import { ModelBudget } from './models/model-budget.js';
import { ModelCalls } from './models/model-calls.js';
import { ModelSettings } from './models/model-settings.js';
import { PlayerChecks } from './player-checks.js';
import { StoredCall } from './transcripts/stored-call.entity.js';
import { Transcripts } from './transcripts/transcripts.js';

const SHARED = [Budgets, ModelSettings, ModelBudget, SandboxTime, SourceCheck, PlayerChecks, Transcripts];

/** The services for hosting a user's code or a model in any game. This module does not run either of them. */
@Module({
  imports: [TypeOrmModule.forFeature([PythonSupport, StoredCall, Spending])],
  providers: SHARED,
  exports: SHARED,
})
export class PlayersModule {}

@Module({
  imports: [PlayersModule],
  providers: [ModelCalls, WorkerPython, ForgetOldSpendingChore],
  exports: [PlayersModule, ModelCalls, WorkerPython],
})
export class PlayersWorkerModule {}
