import { Module } from '@nestjs/common';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { RunsModule, RunsWorkerModule } from '../runs/runs.module.js';
import { ConcludeEvaluation } from './conclude-evaluation.js';
import { EvaluationsController } from './evaluations.controller.js';
import { ReadObservations } from './read-observations.js';
import { StartEvaluation } from './start-evaluation.js';

declareUrls({ api: ['/api/evaluations'], errorBody: MESSAGE_AS_ERROR, pages: ['/evaluations'] });

@Module({
  imports: [RunsModule],
  controllers: [EvaluationsController],
  providers: [StartEvaluation, ReadObservations],
})
export class EvaluationsApiModule {}

@Module({ imports: [RunsWorkerModule], providers: [ConcludeEvaluation] })
export class EvaluationsWorkerModule {}
