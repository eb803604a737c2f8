import { applyDecorators, Injectable } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, type AccessRule } from '../access/access-rule.js';
import { bearerToken, matchesSecret } from '../access/bearer-secret.js';
import { setting, token } from '../config/setting.js';
import { Refusal } from '../errors/refusal.js';

/** A scraper can have a token of its own, so that it need not hold the admin's. */
@Injectable()
export class MetricsRule implements AccessRule {
  private readonly tokens = [
    setting('METRICS_TOKEN', token.optional()),
    setting('ADMIN_TOKEN', token.optional()),
  ];

  admit(request: FastifyRequest): string {
    if (this.tokens.some((secret) => matchesSecret(bearerToken(request), secret))) return 'scraper';
    const remedy = 'Send METRICS_TOKEN or ADMIN_TOKEN as "Authorization: Bearer ...".';
    throw new Refusal('unauthenticated', 'METRICS_TOKEN_REQUIRED', remedy);
  }
}

export const ScraperOnly = () => applyDecorators(Access('metrics', MetricsRule), ApiBearerAuth('adminToken'));
