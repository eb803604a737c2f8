import { Module } from '@nestjs/common';
import { RunsModule, RunsWorkerModule } from '../runs/runs.module.js';
import { ConcludeEvaluation } from './conclude-evaluation.js';
import { EvaluationsController } from './evaluations.controller.js';
import { ReadObservations } from './read-observations.js';
import { StartEvaluation } from './start-evaluation.js';

@Module({
  imports: [RunsModule],
  controllers: [EvaluationsController],
  providers: [StartEvaluation, ReadObservations],
})
export class EvaluationsApiModule {}

@Module({ imports: [RunsWorkerModule], providers: [ConcludeEvaluation] })
export class EvaluationsWorkerModule {}
