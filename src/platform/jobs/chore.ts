import { applyDecorators, Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';

interface ChoreSchedule {
  everySeconds: number;
}

export const ScheduledChore = DiscoveryService.createDecorator<ChoreSchedule>();

/** Marks a class whose `run()` every worker calls at its start and then on a timer. Two may run it at once. */
export const Chore = (schedule: ChoreSchedule) => applyDecorators(Injectable(), ScheduledChore(schedule));
