import { Module } from '@nestjs/common';
import { IdentityApiModule } from './identity/identity.module.js';
import { IdempotencyApiModule } from './platform/idempotency/idempotency.module.js';
import { PlatformApiModule } from './platform/platform.module.js';
import { AdminApiModule } from './admin/admin.module.js';
import { AdminContestsApiModule } from './admin/contests/admin-contests.module.js';
import { AdminLadderApiModule } from './admin/ladder/admin-ladder.module.js';
import { AdminLevelsApiModule } from './admin/levels/admin-levels.module.js';
import { AdminPokerApiModule } from './admin/poker/admin-poker.module.js';
import { AdminQualifierApiModule } from './admin/qualifier/admin-qualifier.module.js';
import { PeopleApiModule } from './identity/people/people.module.js';
import { ActivityApiModule } from './leaderboards/activity/activity.module.js';
import { LadderApiModule } from './competitions/ladder/ladder.module.js';
import { PokerLeaderboardApiModule } from './leaderboards/poker/poker-leaderboard.module.js';
import { PuzzleLeaderboardsApiModule } from './leaderboards/puzzle/puzzle-leaderboards.module.js';
import { FrozenStandingsApiModule } from './leaderboards/frozen/frozen.module.js';
import { ScorecardApiModule } from './leaderboards/scorecard/scorecard.module.js';
import { McpApiModule } from './mcp/mcp.module.js';
import { SiteApiModule } from './platform/site/site.module.js';
import { ContestsApiModule } from './competitions/contests/contests.module.js';
import { EvaluationsApiModule } from './competitions/evaluations/evaluations.module.js';
import { TournamentsApiModule } from './competitions/tournaments/tournaments.module.js';
import { PokerApiModule } from './games/poker/poker.module.js';
import { PuzzleChainApiModule } from './games/puzzle-chain/puzzle-chain.module.js';
import { QualifierDoorApiModule } from './games/qualifier-door/qualifier-door.module.js';

/** The API role: every module's controllers. */
@Module({
  imports: [
    PlatformApiModule,
    IdempotencyApiModule,
    IdentityApiModule,
    PeopleApiModule,
    PuzzleChainApiModule,
    PokerApiModule,
    EvaluationsApiModule,
    TournamentsApiModule,
    ContestsApiModule,
    QualifierDoorApiModule,
    PuzzleLeaderboardsApiModule,
    PokerLeaderboardApiModule,
    LadderApiModule,
    FrozenStandingsApiModule,
    ScorecardApiModule,
    ActivityApiModule,
    AdminApiModule,
    AdminLevelsApiModule,
    AdminPokerApiModule,
    AdminQualifierApiModule,
    AdminLadderApiModule,
    AdminContestsApiModule,
    McpApiModule,
    SiteApiModule,
  ],
})
export class ApiModule {}
