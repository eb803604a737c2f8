import { Module } from '@nestjs/common';
import { PokerModule } from '../../games/poker/poker.module.js';
import { MESSAGE_AS_ERROR } from '../../platform/errors/error-bodies.js';
import { declareUrls } from '../../platform/http/module-urls.js';
import { PokerLeaderboardController } from './poker-leaderboard.controller.js';

declareUrls({ api: ['/api/leaderboard'], errorBody: MESSAGE_AS_ERROR });

@Module({ imports: [PokerModule], controllers: [PokerLeaderboardController] })
export class PokerLeaderboardApiModule {}
