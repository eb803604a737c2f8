import { Module } from '@nestjs/common';

@Module({})
export class PuzzleChainApiModule {}

@Module({})
export class PuzzleChainWorkerModule {}
