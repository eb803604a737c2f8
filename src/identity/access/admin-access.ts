import { applyDecorators, Injectable } from '@nestjs/common';
import { ApiBearerAuth, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, type AccessRule } from '../../platform/access/access-rule.js';
import { bearerToken, matchesSecret } from '../../platform/access/bearer-secret.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { API_KEY_START } from '../agents/api-key.js';
import { IdentitySettings } from '../identity-settings.js';
import { BrowserSessions } from '../sessions/browser-sessions.js';
import { SESSION_SCHEME } from './person-access.js';

export const ADMIN_TOKEN_SCHEME = 'adminToken';

const notEnough = (what: string) =>
  new Refusal('forbidden', 'ADMIN_ONLY', `This route is for admins, and ${what}.`);

@Injectable()
export class AdminRule implements AccessRule {
  constructor(
    private readonly settings: IdentitySettings,
    private readonly sessions: BrowserSessions,
  ) {}

  /** The caller is `admin:token` or `admin:<address>`. If the request has a token, its session is ignored. */
  async admit(request: FastifyRequest, token = bearerToken(request)): Promise<string> {
    if (token !== undefined) return this.admitToken(token);
    const person = await this.sessions.personOf(request);
    if (person?.adminEmail) return `admin:${person.adminEmail}`;
    if (person) throw notEnough('the address that you signed in with is not in ADMIN_EMAILS');
    throw new Refusal(
      'unauthenticated',
      'ADMIN_TOKEN_REQUIRED',
      'Send ADMIN_TOKEN as "Authorization: Bearer ...", or sign in with an address in ADMIN_EMAILS.',
    );
  }

  private admitToken(token: string): string {
    if (matchesSecret(token, this.settings.adminToken)) return 'admin:token';
    if (token.startsWith(API_KEY_START)) throw notEnough("an agent's key is not enough");
    throw new Refusal('unauthenticated', 'INVALID_ADMIN_TOKEN', "This token is not the arena's ADMIN_TOKEN.");
  }
}

/** Every call of such a route goes in the audit log. */
export const AdminOnly = () =>
  applyDecorators(Access('admin', AdminRule), ApiBearerAuth(ADMIN_TOKEN_SCHEME), ApiSecurity(SESSION_SCHEME));
