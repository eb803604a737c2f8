import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiNotFoundResponse, ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { normalizeIp } from '@nestjs/throttler';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { mailboxOf } from '../../identity/people/email-address.js';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import type { QuotaOverride } from '../../platform/limits/quota-override.entity.js';
import { definedQuotas } from '../../platform/limits/quota.js';
import { EVERYONE, Quotas } from '../../platform/limits/quotas.js';
import { RateLimited } from '../../platform/limits/rate-limit.js';
import { QuotaChange, QuotaList, QuotaState } from './quotas.dto.js';

@ApiTags('Admin: quotas')
@AdminOnly()
// An admin who sets the request limit to 0 must still be able to undo that.
@RateLimited([])
@Controller('api/admin/quotas')
export class QuotasController {
  constructor(
    private readonly quotas: Quotas,
    private readonly settings: PlatformSettings,
  ) {}

  @Get()
  @ApiOperation({ operationId: 'listQuotas', summary: 'Every rate limit and quota' })
  @ApiOkResponse({ type: QuotaList, description: 'By code.' })
  async list(): Promise<QuotaList> {
    const overrides = await this.quotas.overrides();
    const codes = [...definedQuotas.keys()].sort();
    return { enforced: this.settings.limitsApply, quotas: codes.map((code) => stateOf(code, overrides)) };
  }

  @Put(':code')
  @ApiParam({ name: 'code', schema: { type: 'string' }, example: 'TOO_MANY_OWNED_AGENTS' })
  @ApiOperation({ operationId: 'setQuota', summary: 'Change a quota for everyone or for one caller' })
  @ApiOkResponse({ type: QuotaState, description: 'Every process follows within seconds.' })
  @ApiNotFoundResponse({ description: 'QUOTA_NOT_FOUND' })
  async set(@Param('code') code: string, @Body() { caller, max }: QuotaChange): Promise<QuotaState> {
    if (!definedQuotas.has(code)) {
      throw new Refusal(
        'not-found',
        'QUOTA_NOT_FOUND',
        'No quota has this code. GET /api/admin/quotas lists them.',
      );
    }
    await this.quotas.override(code, asCounted(caller), max);
    return stateOf(code, await this.quotas.overrides());
  }
}

/** Limits count an IPv6 address by its /64 and a mailbox without its tag, and an exception must match. */
const asCounted = (caller: string) =>
  caller.replace(/(?<=^address:).*/, (ip) => normalizeIp(ip)).replace(/(?<=^mailbox:).*/, mailboxOf);

function stateOf(code: string, overrides: QuotaOverride[]): QuotaState {
  const { counts, max: defaultMax, windowSeconds = null } = definedQuotas.get(code)!;
  const own = overrides
    .filter((override) => override.code === code)
    .map(({ caller, max }) => ({ caller, max }));
  const max = own.find(({ caller }) => caller === EVERYONE)?.max ?? defaultMax;
  return {
    code,
    counts,
    windowSeconds,
    defaultMax,
    max,
    exceptions: own.filter(({ caller }) => caller !== EVERYONE),
  };
}
