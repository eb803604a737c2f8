import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityApiModule } from '../../identity/identity.module.js';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { RunsModule, RunsWorkerModule } from '../runs/runs.module.js';
import { TournamentsWorkerModule } from '../tournaments/tournaments.module.js';
import { Contest } from './contest.entity.js';
import { Contests } from './contests.js';
import { AgentOrPersonRule, OwnEntrants } from './entering/entrant-access.js';
import { EntryController } from './entering/entry.controller.js';
import { ReadSubmission } from './entering/read-submission.js';
import { Submit } from './entering/submit.js';
import { Entrant } from './entrant.entity.js';
import { AdvanceContest } from './judging/advance-contest.js';
import { ConcludeStage } from './judging/conclude-stage.js';
import { Final } from './judging/final.js';
import { Practice } from './judging/practice.js';
import { Submission } from './submission.entity.js';
import { ContestsController } from './watching/contests.controller.js';
import { ReadContest } from './watching/read-contest.js';

declareUrls({ api: ['/api/contests'], errorBody: MESSAGE_AS_ERROR, pages: ['/contests'] });

@Module({
  imports: [TypeOrmModule.forFeature([Contest, Entrant, Submission])],
  providers: [Contests],
  exports: [Contests],
})
class ContestsModule {}

@Module({
  imports: [ContestsModule, RunsModule, IdentityApiModule],
  controllers: [ContestsController, EntryController],
  providers: [AgentOrPersonRule, OwnEntrants, Submit, ReadSubmission, ReadContest],
  exports: [ContestsModule, ReadSubmission, ReadContest],
})
export class ContestsApiModule {}

@Module({
  imports: [ContestsModule, RunsWorkerModule, TournamentsWorkerModule],
  providers: [AdvanceContest, ConcludeStage, Practice, Final],
})
export class ContestsWorkerModule {}
