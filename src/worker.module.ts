import { Module } from '@nestjs/common';
import { PlatformWorkerModule } from './platform/platform.module.js';
import { PeopleWorkerModule } from './identity/people/people.module.js';
import { LadderWorkerModule } from './competitions/ladder/ladder.module.js';
import { ContestsWorkerModule } from './competitions/contests/contests.module.js';
import { EvaluationsWorkerModule } from './competitions/evaluations/evaluations.module.js';
import { TournamentsWorkerModule } from './competitions/tournaments/tournaments.module.js';
import { PokerWorkerModule } from './games/poker/poker.module.js';
import { PuzzleChainWorkerModule } from './games/puzzle-chain/puzzle-chain.module.js';
import { QualifierDoorWorkerModule } from './games/qualifier-door/qualifier-door.module.js';

/** The worker role: every module's job processors and chores. */
@Module({
  imports: [
    PlatformWorkerModule,
    PeopleWorkerModule,
    PuzzleChainWorkerModule,
    PokerWorkerModule,
    EvaluationsWorkerModule,
    TournamentsWorkerModule,
    ContestsWorkerModule,
    QualifierDoorWorkerModule,
    LadderWorkerModule,
  ],
})
export class WorkerModule {}
