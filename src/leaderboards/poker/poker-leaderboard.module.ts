import { Module } from '@nestjs/common';
import { PokerModule } from '../../games/poker/poker.module.js';
import { PokerLeaderboardController } from './poker-leaderboard.controller.js';

@Module({ imports: [PokerModule], controllers: [PokerLeaderboardController] })
export class PokerLeaderboardApiModule {}
