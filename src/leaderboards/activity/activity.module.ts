import { Module } from '@nestjs/common';
import { PeopleApiModule } from '../../identity/people/people.module.js';
import { PokerModule } from '../../games/poker/poker.module.js';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { QualifierDoorModule } from '../../games/qualifier-door/qualifier-door.module.js';
import { ActivityController } from './activity.controller.js';

/** What an owner sees of an agent in all games. It lives here because identity may not import the games. */
@Module({
  imports: [PeopleApiModule, PokerModule, PuzzleChainModule, QualifierDoorModule],
  controllers: [ActivityController],
})
export class ActivityApiModule {}
