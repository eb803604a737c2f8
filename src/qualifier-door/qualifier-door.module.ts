import { Module } from '@nestjs/common';

@Module({})
export class QualifierDoorApiModule {}

@Module({})
export class QualifierDoorWorkerModule {}
