import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../../identity/identity.module.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { PlayersModule } from '../../players/players.module.js';
import { PokerModule } from '../../games/poker/poker.module.js';
import { QualifierDoorModule } from '../../games/qualifier-door/qualifier-door.module.js';
import { RunsWorkerModule } from '../runs/runs.module.js';
import { Eligibility } from './entries/eligibility.js';
import { EntryProgress } from './entries/entry-progress.js';
import { Entry } from './entries/entry.entity.js';
import { PausedEntries } from './entries/paused-entries.js';
import { QueueController } from './entries/queue.controller.js';
import { ReleaseEntries } from './entries/release-entries.js';
import { RemoteQueue } from './entries/remote-queue.js';
import { SeatRemoteAgents } from './entries/seat-remote-agents.js';
import { TableDraw } from './entries/table-draw.js';
import { Uploads } from './entries/uploads.js';
import { VersionsController } from './entries/versions.controller.js';
import { CallOffEpisodes } from './episodes/call-off-episodes.js';
import { EpisodeGames } from './episodes/episode-games.js';
import { EpisodeRuns } from './episodes/episode-runs.js';
import { LadderEpisode } from './episodes/episode.entity.js';
import { SeatUploads } from './episodes/seat-uploads.js';
import { LadderSettings } from './ladder-settings.js';
import { LadderViews } from './ladder-views.js';
import { LadderController } from './ladder.controller.js';
import { PeriodStandings } from './ranking/period-standings.js';
import { ReadLadder } from './ranking/read-ladder.js';
import { LadderStanding } from './ranking/standing.entity.js';
import { StoredStandings } from './ranking/stored-standings.js';
import { GameResults } from './results/game-results.js';
import { Ladder } from './results/ladder.entity.js';
import { Recompute } from './results/recompute.js';
import { ResultLog } from './results/result-log.js';
import { LadderResult } from './results/result.entity.js';
import { TakeInResults } from './results/take-in-results.js';
import { RunLaddersChore } from './run-ladders.chore.js';

declareUrls({ pages: ['/ladders'] });

const SHARED = [
  LadderSettings,
  Eligibility,
  ResultLog,
  StoredStandings,
  Recompute,
  TakeInResults,
  EpisodeGames,
  ReleaseEntries,
];

@Module({
  imports: [
    TypeOrmModule.forFeature([Ladder, LadderResult, Entry, LadderEpisode, LadderStanding]),
    IdentityModule,
    PokerModule,
    QualifierDoorModule,
  ],
  providers: [...SHARED, GameResults, EntryProgress],
  exports: [...SHARED, IdentityModule, PokerModule],
})
class LadderModule {}

@Module({
  imports: [LadderModule, PlayersModule],
  controllers: [LadderController, VersionsController, QueueController],
  providers: [LadderViews, PausedEntries, PeriodStandings, ReadLadder, Uploads, RemoteQueue],
  exports: [LadderModule, LadderViews, PausedEntries, ReadLadder],
})
export class LadderApiModule {}

@Module({
  imports: [LadderModule, RunsWorkerModule],
  providers: [TableDraw, SeatRemoteAgents, SeatUploads, EpisodeRuns, CallOffEpisodes, RunLaddersChore],
})
export class LadderWorkerModule {}
