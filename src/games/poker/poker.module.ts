import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityApiModule, IdentityModule } from '../../identity/identity.module.js';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { PlayersModule, PlayersWorkerModule } from '../../players/players.module.js';
import { DueMatches } from './auto-run/due-matches.js';
import { PokerEpisodes } from './episodes/poker-episodes.js';
import { HostedSliceProcessor } from './hosted/hosted-slice.processor.js';
import { LongSliceProcessor, PolicySlices, QuickSliceProcessor } from './auto-run/policy-slices.js';
import { ClockProcessor } from './clock/clock.processor.js';
import { SeatClock } from './clock/seat-clock.js';
import { PokerGuideController } from './guide.controller.js';
import { CodeSlices } from './hosted/code-slices.js';
import { ModelTurns } from './hosted/model-turns.js';
import { MatchListController } from './listing/match-list.controller.js';
import { MatchList } from './listing/match-list.js';
import { CreateMatchController } from './opening/create-match.controller.js';
import { CreateMatch } from './opening/create-match.js';
import { LiveMatches } from './opening/live-matches.js';
import { OpenMatch } from './opening/open-match.js';
import { SeatChecks } from './opening/seat-checks.js';
import { Act } from './play/act.js';
import { Advance } from './play/advance.js';
import { PlayController } from './play/play.controller.js';
import { ViewMatch } from './play/view-match.js';
import { PokerResults } from './results/poker-results.js';
import { RecordEnding } from './results/record-ending.js';
import { PokerResult } from './results/result.entity.js';
import { SeatRule } from './seats/seat-access.js';
import { SeatKeys } from './seats/seat-keys.js';
import { SeatLogsController } from './seats/seat-logs.controller.js';
import { SeatLogs } from './seats/seat-logs.js';
import { ShowcaseSettings } from './showcase/showcase-settings.js';
import { ShowcaseController } from './showcase/showcase.controller.js';
import { StartShowcase } from './showcase/start-showcase.js';
import { PokerJournalRow } from './statistics/journal-row.entity.js';
import { Journal } from './statistics/journal.js';
import { PracticeTotals } from './statistics/practice-totals.js';
import { RosterController } from './statistics/roster.controller.js';
import { Roster } from './statistics/roster.js';
import { SettleJournalChore } from './statistics/settle-journal.chore.js';
import { PokerTotals } from './statistics/totals.entity.js';
import { HandLog } from './storage/hand-log.js';
import { PokerHands } from './storage/hands.entity.js';
import { MatchReader } from './storage/match-reader.js';
import { MatchUpdates } from './storage/match-updates.js';
import { MatchWriter } from './storage/match-writer.js';
import { TableWrites } from './storage/table-writes.js';
import { PokerMatch } from './storage/match.entity.js';
import { PokerNotes } from './storage/notes.entity.js';
import { PokerSeatLog } from './storage/seat-log.entity.js';
import { PokerSeat } from './storage/seat.entity.js';
import { PokerTable } from './storage/table.entity.js';
import { AbortMatch } from './upkeep/abort-match.js';
import { CancelMatchController } from './upkeep/cancel-match.controller.js';
import { ForgetOldMatchesChore } from './upkeep/forget-old-matches.chore.js';
import { HandDecisions } from './watching/hand-decisions.js';
import { Replay } from './watching/replay.js';
import { StackSeries } from './watching/stack-series.js';
import { TimelineStream } from './watching/timeline-stream.js';
import { Timeline } from './watching/timeline.js';
import { WatchingController } from './watching/watching.controller.js';

declareUrls({
  api: ['/api/matches', '/api/showcase', '/api/docs'],
  routes: ['GET /api/agents'],
  errorBody: MESSAGE_AS_ERROR,
  pages: ['/poker'],
});

const STORAGE = [
  MatchReader,
  MatchWriter,
  TableWrites,
  MatchUpdates,
  HandLog,
  RecordEnding,
  Journal,
  SeatClock,
];

@Module({
  imports: [
    TypeOrmModule.forFeature([
      PokerMatch,
      PokerSeat,
      PokerSeatLog,
      PokerNotes,
      PokerResult,
      PokerTotals,
      PokerTable,
      PokerHands,
      PokerJournalRow,
    ]),
  ],
  providers: STORAGE,
  exports: STORAGE,
})
class PokerStorageModule {}

const OFFERED = [
  OpenMatch,
  PokerEpisodes,
  AbortMatch,
  PokerResults,
  PracticeTotals,
  MatchList,
  SeatLogs,
  Roster,
];

/** What other modules may ask of poker. */
@Module({ imports: [PokerStorageModule, PlayersModule], providers: OFFERED, exports: OFFERED })
export class PokerModule {}

@Module({
  imports: [PokerStorageModule, PokerModule, PlayersModule, IdentityModule, IdentityApiModule],
  controllers: [
    CreateMatchController,
    MatchListController,
    PlayController,
    CancelMatchController,
    SeatLogsController,
    WatchingController,
    ShowcaseController,
    RosterController,
    PokerGuideController,
  ],
  providers: [
    CreateMatch,
    SeatChecks,
    LiveMatches,
    SeatKeys,
    SeatRule,
    ViewMatch,
    Act,
    Advance,
    Timeline,
    HandDecisions,
    TimelineStream,
    StackSeries,
    Replay,
    ShowcaseSettings,
    StartShowcase,
  ],
})
export class PokerApiModule {}

@Module({
  imports: [PokerStorageModule, PlayersWorkerModule],
  providers: [
    DueMatches,
    PolicySlices,
    QuickSliceProcessor,
    LongSliceProcessor,
    HostedSliceProcessor,
    CodeSlices,
    ModelTurns,
    ClockProcessor,
    SettleJournalChore,
    ForgetOldMatchesChore,
  ],
})
export class PokerWorkerModule {}
