import { Module } from '@nestjs/common';
import { PokerModule } from '../../games/poker/poker.module.js';
import { AdminPokerController } from './admin-poker.controller.js';

@Module({ imports: [PokerModule], controllers: [AdminPokerController] })
export class AdminPokerApiModule {}
