import { Module } from '@nestjs/common';
import { LadderApiModule } from '../../competitions/ladder/ladder.module.js';
import { AdminLadderController } from './admin-ladder.controller.js';

@Module({ imports: [LadderApiModule], controllers: [AdminLadderController] })
export class AdminLadderApiModule {}
