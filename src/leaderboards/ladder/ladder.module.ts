import { Module } from '@nestjs/common';

@Module({})
export class LadderApiModule {}

@Module({})
export class LadderWorkerModule {}
