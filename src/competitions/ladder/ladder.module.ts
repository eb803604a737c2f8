import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../../identity/identity.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { PokerModule } from '../../games/poker/poker.module.js';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { QualifierDoorModule } from '../../games/qualifier-door/qualifier-door.module.js';
import { ReadScorecard } from '../../leaderboards/scorecard/read-scorecard.js';
import { ScorecardController } from '../../leaderboards/scorecard/scorecard.controller.js';
import { Eligibility } from './entries/eligibility.js';
import { EntriesController } from './entries/entries.controller.js';
import { EntryProgress } from './entries/entry-progress.js';
import { Entry } from './entries/entry.entity.js';
import { ReleaseEntries } from './entries/release-entries.js';
import { RemoteQueue } from './entries/remote-queue.js';
import { SeatEntries } from './entries/seat-entries.js';
import { Uploads } from './entries/uploads.js';
import { FinalStandings } from './frozen/final-standings.js';
import { FrozenController } from './frozen/frozen.controller.js';
import { Frozen } from './frozen/frozen.entity.js';
import { LadderSettings } from './ladder-settings.js';
import { LadderViews } from './ladder-views.js';
import { LadderController } from './ladder.controller.js';
import { PeriodStandings } from './ranking/period-standings.js';
import { ReadLadder } from './ranking/read-ladder.js';
import { StoredStandings } from './ranking/stored-standings.js';
import { GameResults } from './results/game-results.js';
import { Ladder } from './results/ladder.entity.js';
import { Recompute } from './results/recompute.js';
import { ResultLog } from './results/result-log.js';
import { LadderResult } from './results/result.entity.js';
import { TakeInResults } from './results/take-in-results.js';
import { RunLaddersChore } from './run-ladders.chore.js';

const SHARED = [LadderSettings, Eligibility, ResultLog, StoredStandings, Recompute, TakeInResults];

@Module({
  imports: [
    TypeOrmModule.forFeature([Ladder, LadderResult, Entry, Frozen]),
    IdentityModule,
    PokerModule,
    QualifierDoorModule,
  ],
  providers: [...SHARED, GameResults, EntryProgress, ReleaseEntries],
  exports: [...SHARED, IdentityModule, PokerModule],
})
class LadderModule {}

@Module({
  imports: [LadderModule, PlayersModule, PuzzleChainModule],
  controllers: [LadderController, EntriesController, FrozenController, ScorecardController],
  providers: [LadderViews, PeriodStandings, ReadLadder, Uploads, RemoteQueue, FinalStandings, ReadScorecard],
  exports: [LadderModule, LadderViews, ReadLadder, FinalStandings],
})
export class LadderApiModule {}

@Module({ imports: [LadderModule], providers: [SeatEntries, RunLaddersChore] })
export class LadderWorkerModule {}
