import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { HostedSeatsModule, HostedSeatsWorkerModule } from '../hosted-seats/index.js';
import { CancelEvaluation } from './cancel-evaluation.js';
import { EvaluationsController } from './evaluations.controller.js';
import { ForgetOldEvaluationsChore } from './forget-old-evaluations.chore.js';
import { OwnedEvaluations } from './reading/owned-evaluations.js';
import { CodeBlockRunner, ModelBlockRunner, PolicyBlockRunner } from './running/block-runner.js';
import { HostedSlices } from './running/hosted-slices.js';
import { RecordSlice } from './running/record-slice.js';
import { StartEvaluation } from './starting/start-evaluation.js';
import { EvaluationBlock } from './storage/block.entity.js';
import { Evaluation } from './storage/evaluation.entity.js';

const tables = TypeOrmModule.forFeature([Evaluation, EvaluationBlock]);

@Module({
  imports: [tables, HostedSeatsModule],
  controllers: [EvaluationsController],
  providers: [StartEvaluation, CancelEvaluation, OwnedEvaluations],
})
export class EvaluationsApiModule {}

@Module({
  imports: [tables, HostedSeatsWorkerModule],
  providers: [
    PolicyBlockRunner,
    CodeBlockRunner,
    ModelBlockRunner,
    HostedSlices,
    RecordSlice,
    ForgetOldEvaluationsChore,
  ],
})
export class EvaluationsWorkerModule {}
