import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { ScheduledChore } from './chore.js';
import { repeat } from './repeat.js';

/** Chores run on plain timers, not as repeating jobs, so that they outlive a flushed Redis. */
@Injectable()
export class ChoreRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private stops: (() => Promise<void>)[] = [];

  constructor(private readonly discovery: DiscoveryService) {}

  onApplicationBootstrap(): void {
    this.stops = this.discovery.getProviders({ metadataKey: ScheduledChore.KEY }).map((provider) => {
      const { everySeconds } = this.discovery.getMetadataByDecorator(ScheduledChore, provider)!;
      const chore = provider.instance as { run(): Promise<void> };
      return repeat(chore.constructor.name, everySeconds * 1000, () => chore.run());
    });
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
  }
}
