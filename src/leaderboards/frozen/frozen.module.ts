import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { FrozenController } from './frozen.controller.js';
import { Frozen } from './frozen.entity.js';
import { ReadFrozenStandings } from './read-frozen-standings.js';

@Module({
  imports: [TypeOrmModule.forFeature([Frozen])],
  controllers: [FrozenController],
  providers: [ReadFrozenStandings],
  exports: [ReadFrozenStandings],
})
export class FrozenStandingsApiModule {}
