import { Controller, Get, Header, type OnModuleInit } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { collectDefaultMetrics, register } from 'prom-client';
import { isDatabaseOutage } from '../database/database-errors.js';
import { Backlog } from '../jobs/backlog.js';
import { definedJobs } from '../jobs/job.js';
import { ScraperOnly } from './metrics-access.js';
import { queueAgeSeconds, queueDepth, setAsideRows } from './metrics.js';

/** The default of 10 ms would wake an idle process a hundred times a second. */
const EVENT_LOOP_SAMPLE_MS = 100;

@ApiTags('Operations')
@Controller()
export class MetricsController implements OnModuleInit {
  constructor(private readonly backlog: Backlog) {}

  onModuleInit(): void {
    collectDefaultMetrics({ eventLoopMonitoringPrecision: EVENT_LOOP_SAMPLE_MS });
  }

  @Get('metrics')
  @ScraperOnly()
  @Header('content-type', register.contentType)
  @ApiOperation({ operationId: 'getMetrics', summary: "This process's metrics, for Prometheus" })
  @ApiProduces('text/plain')
  @ApiOkResponse({ description: 'The Prometheus text format.', type: String })
  async read(): Promise<string> {
    await this.measureQueues().catch((error: unknown) => {
      // The other metrics matter most in an outage. Old queue figures would mislead, so there are none.
      if (!isDatabaseOutage(error)) throw error;
      for (const gauge of [queueDepth, queueAgeSeconds, setAsideRows]) gauge.reset();
    });
    return register.metrics();
  }

  private async measureQueues(): Promise<void> {
    for (const job of definedJobs) {
      const { depth, oldestDueAt, setAside } = await this.backlog.measure(job);
      const queue = { queue: job.queue };
      queueDepth.set(queue, depth);
      queueAgeSeconds.set(queue, oldestDueAt ? (Date.now() - oldestDueAt.getTime()) / 1000 : 0);
      setAsideRows.set(queue, setAside);
    }
  }
}
