import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { type ConnectionOptions, setDefaultBackendFactory } from 'bullmq';
import { DatabaseAddress } from '../database/database-address.js';
import { RedisLink } from '../redis/redis-link.js';
import { PostgresQueues, type QueueOptions } from './postgres-queues.js';

type BackendFactory = Parameters<typeof setDefaultBackendFactory>[0];

/** Where BullMQ keeps its queues: in Redis, or else in the arena's database. */
@Injectable()
export class QueueBackend implements OnModuleInit, OnApplicationShutdown {
  private readonly postgres: PostgresQueues | undefined;

  constructor(
    private readonly redis: RedisLink,
    address: DatabaseAddress,
  ) {
    if (redis.failFast) return;
    const postgres = (this.postgres = new PostgresQueues(address));
    const factory = (queue: string, options: QueueOptions) => postgres.backendFor(queue, options);
    setDefaultBackendFactory(factory as BackendFactory);
  }

  /** False while adding a job could only fail. */
  get isReady(): boolean {
    return this.postgres !== undefined || this.redis.isReady;
  }

  // On PostgreSQL the factory above supplies the connection.
  forProducers(): ConnectionOptions {
    return this.redis.failFast ?? {};
  }

  forWorkers(): ConnectionOptions {
    return this.redis.open() ?? {};
  }

  /** Call when a job has been added or put back. Redis tells its workers by itself. */
  announceWork(queue: string): void {
    this.postgres?.announceWork(queue);
  }

  onApplicationShutdown(): void {
    this.postgres?.close();
  }

  async onModuleInit(): Promise<void> {
    await this.postgres?.migrate();
  }
}
