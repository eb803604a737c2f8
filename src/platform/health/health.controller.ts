import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../access/access-rule.js';
import { Sql } from '../database/sql.js';
import { Field } from '../http/field.js';
import { choice } from '../http/shapes.js';
import { RateLimited } from '../limits/rate-limit.js';

/** The puzzle chain's contract fixes every value, so `version` is that contract's, not the arena's. */
class Health {
  @Field(choice([true])) readonly ok = true;
  @Field(choice(['codeapi-game'])) readonly service = 'codeapi-game';
  @Field(choice(['practice'])) readonly mode = 'practice';
  @Field(choice(['0.6.0'])) readonly version = '0.6.0';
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
