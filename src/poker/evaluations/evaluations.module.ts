import { Module } from '@nestjs/common';

@Module({})
export class EvaluationsApiModule {}

@Module({})
export class EvaluationsWorkerModule {}
