import { Module } from '@nestjs/common';

@Module({})
export class PokerApiModule {}

@Module({})
export class PokerWorkerModule {}
