import { Module } from '@nestjs/common';
import { LadderApiModule } from '../../competitions/ladder/ladder.module.js';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { ReadScorecard } from './read-scorecard.js';
import { ScorecardController } from './scorecard.controller.js';

@Module({
  imports: [LadderApiModule, PuzzleChainModule],
  controllers: [ScorecardController],
  providers: [ReadScorecard],
})
export class ScorecardApiModule {}
