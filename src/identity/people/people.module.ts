import { Module } from '@nestjs/common';

@Module({})
export class PeopleApiModule {}

@Module({})
export class PeopleWorkerModule {}
