import { Module } from '@nestjs/common';
import { LadderApiModule } from '../../competitions/ladder/ladder.module.js';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { FrozenStandingsApiModule } from '../../leaderboards/frozen/frozen.module.js';
import { AdminLadderController } from './admin-ladder.controller.js';
import { FinalStandings } from './final-standings.js';

@Module({
  imports: [LadderApiModule, PuzzleChainModule, FrozenStandingsApiModule],
  controllers: [AdminLadderController],
  providers: [FinalStandings],
})
export class AdminLadderApiModule {}
