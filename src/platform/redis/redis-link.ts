import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Redis, type RedisOptions } from 'ioredis';
import { PlatformSettings } from '../config/platform-settings.js';
import { log } from '../logging/log.js';

const RECONNECT_MS = 500;
const COMMAND_TIMEOUT_MS = 1000;

/** The process's connections to Redis, if there is one. Redis holds nothing that cannot be rebuilt. */
@Injectable()
export class RedisLink implements OnModuleInit, OnApplicationShutdown {
  private readonly connections: Redis[] = [];

  /** For requests: a command fails at once while Redis is down, instead of waiting for it. */
  readonly failFast: Redis | undefined;

  constructor(private readonly settings: PlatformSettings) {
    this.failFast = this.open({
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
      enableAutoPipelining: true,
    });
    let isDown = false;
    this.failFast?.on('ready', () => (isDown = false));
    this.failFast?.on('error', (error) => {
      if (!isDown) log.warn({ err: error }, 'Redis (REDIS_URL) is not answering; jobs wait until it does');
      isDown = true;
    });
  }

  async onModuleInit(): Promise<void> {
    const redis = this.failFast;
    if (!redis || redis.status === 'ready') return;
    await new Promise((settled) => redis.once('ready', settled).once('error', settled));
  }

  get isReady(): boolean {
    return this.failFast?.status === 'ready';
  }

  /** The command's answer, or `undefined` when there is no Redis to give one. */
  async attempt<Answer>(command: (redis: Redis) => Promise<Answer>): Promise<Answer | undefined> {
    return this.failFast && this.isReady ? command(this.failFast).catch(() => undefined) : undefined;
  }

  /** A further connection, which waits out an outage unless the options say otherwise. */
  open(options: Pick<RedisOptions, WaitOption> = {}): Redis | undefined {
    if (!this.settings.redisUrl) return undefined;
    const redis = new Redis(this.settings.redisUrl, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      ...options,
    });
    // An outage is reported once, by the fail-fast connection.
    redis.on('error', () => undefined);
    this.connections.push(redis);
    return redis;
  }

  onApplicationShutdown(): void {
    for (const redis of this.connections) redis.disconnect();
  }
}

type WaitOption = 'enableOfflineQueue' | 'maxRetriesPerRequest' | 'commandTimeout' | 'enableAutoPipelining';
