import { Module } from '@nestjs/common';
import { ModelBudget } from '../model-seats/model-budget.js';
import { ModelCalls } from '../model-seats/model-calls.js';
import { ModelSettings } from '../model-seats/model-settings.js';
import { SandboxTime } from '../sandbox-seats/sandbox-time.js';
import { SourceCheck } from '../sandbox-seats/source-check.js';
import { WorkerSandbox } from '../sandbox-seats/worker-sandbox.js';
import { Budgets } from './budgets.js';
import { ForgetOldSpendingChore } from './forget-old-spending.chore.js';
import { HostedSeatChecks } from './hosted-seat-checks.js';
import { HostedSeats } from './hosted-seats.js';

/** Seats that the arena plays for a user: submitted code and model presets. This part runs neither. */
@Module({
  providers: [Budgets, ModelSettings, ModelBudget, SandboxTime, SourceCheck, HostedSeatChecks],
  exports: [Budgets, ModelSettings, ModelBudget, SandboxTime, HostedSeatChecks],
})
export class HostedSeatsModule {}

@Module({
  imports: [HostedSeatsModule],
  providers: [WorkerSandbox, ModelCalls, HostedSeats, ForgetOldSpendingChore],
  exports: [HostedSeats],
})
export class HostedSeatsWorkerModule {}
