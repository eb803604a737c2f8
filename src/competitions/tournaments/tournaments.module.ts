import { Module } from '@nestjs/common';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { RunsModule, RunsWorkerModule } from '../runs/runs.module.js';
import { ConcludeTournament } from './conclude-tournament.js';
import { Scorer } from './scorer.js';
import { StartTournament } from './start-tournament.js';
import { TournamentFiles } from './tournament-files.js';
import { TournamentsController } from './tournaments.controller.js';

declareUrls({ api: ['/api/tournaments'], errorBody: MESSAGE_AS_ERROR, pages: ['/tournaments'] });

@Module({
  imports: [RunsModule],
  controllers: [TournamentsController],
  providers: [StartTournament, TournamentFiles],
})
export class TournamentsApiModule {}

@Module({ imports: [RunsWorkerModule], providers: [ConcludeTournament, Scorer], exports: [Scorer] })
export class TournamentsWorkerModule {}
