import { Module } from '@nestjs/common';
import { PeopleApiModule } from '../../identity/people/people.module.js';
import { PokerModule } from '../../poker/poker.module.js';
import { PuzzleChainModule } from '../../puzzle-chain/puzzle-chain.module.js';
import { QualifierDoorModule } from '../../qualifier-door/qualifier-door.module.js';
import { ActivityController } from './activity.controller.js';

/** What an owner sees of an agent in all games. It lives here because identity may not import the games. */
@Module({
  imports: [PeopleApiModule, PokerModule, PuzzleChainModule, QualifierDoorModule],
  controllers: [ActivityController],
})
export class ActivityApiModule {}
