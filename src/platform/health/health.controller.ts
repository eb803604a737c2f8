import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../access/access-rule.js';
import { Sql } from '../database/sql.js';
import { ApiField } from '../http/field.js';
import { choice } from '../http/shapes.js';
import { RateLimited } from '../limits/rate-limit.js';

/** The puzzle chain's contract fixes every value, so `version` is that contract's, not the arena's. */
class Health {
  @ApiField(choice([true])) readonly ok = true;
  @ApiField(choice(['codeapi-game'])) readonly service = 'codeapi-game';
  @ApiField(choice(['practice'])) readonly mode = 'practice';
  @ApiField(choice(['0.6.0'])) readonly version = '0.6.0';
}

@ApiTags('Arena')
@Controller()
@RateLimited([])
export class HealthController {
  constructor(private readonly sql: Sql) {}

  @Get('api/health')
  @Public()
  @ApiOperation({ operationId: 'getHealth', summary: 'Whether the arena is up and reaches its database' })
  @ApiOkResponse({ type: Health, description: 'It is.' })
  async health(): Promise<Health> {
    await this.sql.rows('SELECT 1');
    return new Health();
  }
}
