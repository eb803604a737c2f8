import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource } from 'typeorm';
import { AnyoneRule } from './access/access-rule.js';
import { AccessGuard } from './access/access.guard.js';
import { PlatformSettings } from './config/platform-settings.js';
import { connect, servingOptions } from './database/data-source.js';
import { DatabaseAddress } from './database/database-address.js';
import { Retention } from './database/retention.js';
import { ServerSecret } from './database/server-secret.js';
import { Sql } from './database/sql.js';
import { StoredSecret } from './database/stored-secret.entity.js';
import { Tallies } from './database/tallies.js';
import { Tally } from './database/tally.entity.js';
import { MESSAGE_AS_ERROR } from './errors/error-bodies.js';
import { FailureFilter } from './errors/failure.filter.js';
import { HealthController } from './health/health.controller.js';
import { ProbesController } from './health/probes.controller.js';
import { CheckRequestPipe } from './http/check-request.js';
import { declareUrls } from './http/module-urls.js';
import { ForgetOldKeysChore } from './idempotency/forget-old-keys.chore.js';
import { Idempotency } from './idempotency/idempotency.js';
import { UsedKey } from './idempotency/used-key.entity.js';
import { Backlog } from './jobs/backlog.js';
import { ChoreRunner } from './jobs/chore-runner.js';
import { ComputeThreads } from './jobs/compute-threads.js';
import { JobRunner } from './jobs/job-runner.js';
import { Jobs } from './jobs/jobs.js';
import { QueueBackend } from './jobs/queue-backend.js';
import { SetAsideJob } from './jobs/set-aside-job.entity.js';
import { SetAsideJobs } from './jobs/set-aside-jobs.js';
import { SweepChore } from './jobs/sweep.chore.js';
import { WorkerQueues } from './jobs/worker-queues.js';
import { QuotaOverride } from './limits/quota-override.entity.js';
import { Quotas } from './limits/quotas.js';
import { RateLimitGuard } from './limits/rate-limit.guard.js';
import { RateLimits } from './limits/rate-limits.js';
import { WindowCounters } from './limits/window-counters.js';
import { MetricsRule } from './metrics/metrics-access.js';
import { MetricsController } from './metrics/metrics.controller.js';
import { OpenApiDocument } from './openapi/openapi-document.js';
import { OpenApiController } from './openapi/openapi.controller.js';
import { RedisLink } from './redis/redis-link.js';
import { Signals } from './signals/signals.js';
import { Heartbeat } from './uptime/heartbeat.js';
import { ArenaProcess } from './uptime/arena-process.entity.js';
import { LastHeartbeat } from './uptime/last-heartbeat.entity.js';
import { Membership } from './uptime/membership.js';
import { Outage } from './uptime/outage.entity.js';
import { Outages } from './uptime/outages.js';

declareUrls({ api: ['/api', '/console'] });
declareUrls({ api: ['/api/openapi.json'], errorBody: MESSAGE_AS_ERROR });

/** What every module may inject, in every role. */
@Module({})
export class PlatformModule {
  static forRoot(settings: PlatformSettings, database: DatabaseAddress): DynamicModule {
    const offered = [
      { provide: PlatformSettings, useValue: settings },
      { provide: DatabaseAddress, useValue: database },
      {
        provide: ServerSecret,
        useFactory: (source: DataSource) => ServerSecret.load(source),
        inject: [DataSource],
      },
      Backlog,
      ComputeThreads,
      Idempotency,
      Jobs,
      OpenApiDocument,
      Outages,
      QueueBackend,
      Quotas,
      RateLimits,
      Retention,
      SetAsideJobs,
      Signals,
      Sql,
      Tallies,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        DiscoveryModule,
        TypeOrmModule.forRootAsync({
          useFactory: () => ({
            ...servingOptions(database, settings.databasePoolSize),
            autoLoadEntities: true,
            toRetry: () => false,
          }),
          dataSourceFactory: (options) => connect(options!),
        }),
        TypeOrmModule.forFeature([
          ArenaProcess,
          StoredSecret,
          Tally,
          UsedKey,
          SetAsideJob,
          QuotaOverride,
          LastHeartbeat,
          Outage,
        ]),
      ],
      controllers: [HealthController, ProbesController, MetricsController],
      providers: [
        ...offered,
        AnyoneRule,
        Membership,
        MetricsRule,
        RedisLink,
        WindowCounters,
        { provide: APP_FILTER, useClass: FailureFilter },
        { provide: APP_GUARD, useClass: AccessGuard },
        { provide: APP_GUARD, useClass: RateLimitGuard },
        { provide: APP_PIPE, useClass: CheckRequestPipe },
      ],
      exports: offered,
    };
  }
}

@Module({ controllers: [OpenApiController], providers: [Heartbeat] })
export class PlatformApiModule {}

@Module({
  imports: [DiscoveryModule],
  providers: [WorkerQueues, JobRunner, ChoreRunner, SweepChore, ForgetOldKeysChore],
})
export class PlatformWorkerModule {}
