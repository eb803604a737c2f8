import { Module } from '@nestjs/common';
import { ContestsApiModule } from '../../competitions/contests/contests.module.js';
import { PeopleApiModule } from '../../identity/people/people.module.js';
import { AdminApiModule } from '../admin.module.js';
import { AdminContestsController } from './admin-contests.controller.js';
import { ContestDownloads } from './contest-downloads.js';
import { ContestResultsController } from './contest-results.controller.js';
import { EnrolEntrants } from './enrol-entrants.js';
import { InviteEntrants } from './invite-entrants.js';
import { OrganiseContest } from './organise-contest.js';

@Module({
  imports: [ContestsApiModule, PeopleApiModule, AdminApiModule],
  controllers: [AdminContestsController, ContestResultsController],
  providers: [OrganiseContest, EnrolEntrants, InviteEntrants, ContestDownloads],
})
export class AdminContestsApiModule {}
