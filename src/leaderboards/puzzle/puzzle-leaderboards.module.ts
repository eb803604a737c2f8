import { Module } from '@nestjs/common';
import { IdentityModule } from '../../identity/identity.module.js';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { PuzzleLeaderboardsController } from './puzzle-leaderboards.controller.js';
import { ReadPuzzleLeaderboards } from './read-puzzle-leaderboards.js';

@Module({
  imports: [IdentityModule, PuzzleChainModule],
  controllers: [PuzzleLeaderboardsController],
  providers: [ReadPuzzleLeaderboards],
})
export class PuzzleLeaderboardsApiModule {}
