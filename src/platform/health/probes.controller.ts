import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../access/access-rule.js';
import { PlatformSettings } from '../config/platform-settings.js';
import { DatabaseAddress } from '../database/database-address.js';
import { Sql } from '../database/sql.js';
import { Refusal } from '../errors/refusal.js';
import { ApiField } from '../http/field.js';
import { choice } from '../http/shapes.js';
import { RateLimited } from '../limits/rate-limit.js';
import { RedisLink } from '../redis/redis-link.js';
import { Signals } from '../signals/signals.js';

class Liveness {
  @ApiField(choice([true])) ok!: true;
}

class Readiness extends Liveness {
  @ApiField(choice(['up', 'down', 'unused']), {
    description: 'Moves are still stored while it is down; jobs wait.',
  })
  redis!: 'up' | 'down' | 'unused';
}

@ApiTags('Operations')
@Controller()
@Public()
@RateLimited([])
export class ProbesController {
  constructor(
    private readonly sql: Sql,
    private readonly database: DatabaseAddress,
    private readonly redis: RedisLink,
    private readonly signals: Signals,
    private readonly settings: PlatformSettings,
  ) {}

  // Restarting a pod cannot fix an external database, so this checks only what the process itself runs.
  @Get('healthz')
  @ApiOperation({
    operationId: 'getLiveness',
    summary: 'Whether the process answers, and can run its private database if it has one',
  })
  @ApiOkResponse({ type: Liveness, description: 'It does.' })
  live(): Liveness {
    if (this.database.supervisor?.cannotRestart) {
      const message = 'The private database has ended and does not start again. The log says why.';
      throw new Refusal('unavailable', 'DATABASE_UNAVAILABLE', message);
    }
    return { ok: true };
  }

  @Get('readyz')
  @ApiOperation({
    operationId: 'getReadiness',
    summary: 'Whether the process reaches its database and is not stopping',
  })
  @ApiOkResponse({ type: Readiness, description: 'It can take work.' })
  async ready(): Promise<Readiness> {
    if (this.signals.isStopping) throw new Refusal('unavailable', 'STOPPING', 'This process is stopping.');
    await this.sql.rows('SELECT 1');
    if (!this.settings.redisUrl) return { ok: true, redis: 'unused' };
    return { ok: true, redis: this.redis.isReady ? 'up' : 'down' };
  }
}
