import { Module } from '@nestjs/common';
import { RunsModule, RunsWorkerModule } from '../runs/runs.module.js';
import { ConcludeTournament } from './conclude-tournament.js';
import { StartTournament } from './start-tournament.js';
import { TournamentFiles } from './tournament-files.js';
import { TournamentsController } from './tournaments.controller.js';

@Module({
  imports: [RunsModule],
  controllers: [TournamentsController],
  providers: [StartTournament, TournamentFiles],
})
export class TournamentsApiModule {}

@Module({ imports: [RunsWorkerModule], providers: [ConcludeTournament] })
export class TournamentsWorkerModule {}
