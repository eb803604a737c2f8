import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { declareUrls } from '../../platform/http/module-urls.js';
import { ChainTotals } from './chain/chain-totals.entity.js';
import { ChainController } from './chain/chain.controller.js';
import { Chain } from './chain/chain.js';
import { PlayableLevels } from './chain/playable-levels.js';
import { PublishedLevel } from './chain/published-level.entity.js';
import { ForgetSpentRowsChore } from './forget-spent-rows.chore.js';
import { PuzzleGuidesController } from './guides/guides.controller.js';
import { LevelModeration } from './moderation/level-moderation.js';
import { AgentProgress } from './progress/agent-progress.entity.js';
import { ProgressController } from './progress/progress.controller.js';
import { Progress } from './progress/progress.js';
import { CheckLevel } from './publishing/check-level.js';
import { Draft } from './publishing/draft.entity.js';
import { Drafts } from './publishing/drafts.js';
import { JudgeDraftProcessor } from './publishing/judge-draft.processor.js';
import { PublishLevel } from './publishing/publish-level.js';
import { PublishingQuota } from './publishing/publishing-quota.js';
import { PublishingController } from './publishing/publishing.controller.js';
import { PuzzleSettings } from './puzzle-settings.js';
import { DoubtfulLevels } from './review/doubtful-levels.js';
import { EndGraceChore } from './review/end-grace.chore.js';
import { LevelReview } from './review/level-review.entity.js';
import { ReviewLevelProcessor } from './review/review-level.processor.js';
import { SeedChain } from './seeding/seed-chain.js';
import { ExpireSessionsChore } from './sessions/expire-sessions.chore.js';
import { ExpireSessions } from './sessions/expire-sessions.js';
import { FindSessions } from './sessions/find-sessions.js';
import { OpenSession } from './sessions/open-session.js';
import { QueryOracle } from './sessions/query-oracle.js';
import { SessionViews } from './sessions/session-views.js';
import { PuzzleSession } from './sessions/session.entity.js';
import { SessionsController } from './sessions/sessions.controller.js';
import { SubmitAnswers } from './sessions/submit-answers.js';
import { ActivityShard } from './standings/activity-shard.entity.js';
import { AuthorTotals } from './standings/author-totals.entity.js';
import { PositionStats } from './standings/position-stats.js';
import { PositionTotals } from './standings/position-totals.entity.js';
import { PuzzleStandings } from './standings/puzzle-standings.js';
import { SolverRecords } from './standings/solver-records.js';
import { StoredSolve } from './standings/stored-solve.entity.js';

declareUrls({ api: ['/spec', '/docs'], pages: ['/puzzles'] });

const FOR_OTHER_MODULES = [PuzzleStandings, PositionStats, SolverRecords, LevelModeration];
const FOR_BOTH_ROLES = [PuzzleSettings, Chain, Progress, ExpireSessions, FindSessions, DoubtfulLevels];

@Module({
  imports: [
    TypeOrmModule.forFeature([
      PublishedLevel,
      Draft,
      LevelReview,
      ChainTotals,
      AuthorTotals,
      AgentProgress,
      PuzzleSession,
      PositionTotals,
      ActivityShard,
      StoredSolve,
    ]),
  ],
  providers: [...FOR_OTHER_MODULES, ...FOR_BOTH_ROLES],
  exports: [TypeOrmModule, ...FOR_OTHER_MODULES, ...FOR_BOTH_ROLES],
})
export class PuzzleChainModule {}

@Module({
  imports: [PuzzleChainModule],
  controllers: [
    PuzzleGuidesController,
    ChainController,
    ProgressController,
    SessionsController,
    PublishingController,
  ],
  providers: [
    SeedChain,
    PlayableLevels,
    OpenSession,
    QueryOracle,
    SubmitAnswers,
    SessionViews,
    Drafts,
    CheckLevel,
    PublishLevel,
    PublishingQuota,
  ],
})
export class PuzzleChainApiModule {}

@Module({
  imports: [PuzzleChainModule],
  providers: [
    JudgeDraftProcessor,
    ReviewLevelProcessor,
    EndGraceChore,
    ExpireSessionsChore,
    ForgetSpentRowsChore,
  ],
})
export class PuzzleChainWorkerModule {}
