import { Module } from '@nestjs/common';
import { PuzzleChainModule } from '../../games/puzzle-chain/puzzle-chain.module.js';
import { AdminLevelsController } from './admin-levels.controller.js';

@Module({ imports: [PuzzleChainModule], controllers: [AdminLevelsController] })
export class AdminLevelsApiModule {}
