import { createHash, timingSafeEqual } from 'node:crypto';
import { applyDecorators, Injectable } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, type AccessRule } from '../../platform/access/access-rule.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { API_KEY_START } from '../agents/api-key.js';
import { IdentitySettings } from '../identity-settings.js';
import { bearerToken } from './bearer-token.js';

export const ADMIN_TOKEN_SCHEME = 'adminToken';

const digest = (token: string) => createHash('sha256').update(token).digest();

@Injectable()
export class AdminRule implements AccessRule {
  constructor(private readonly settings: IdentitySettings) {}

  admit(request: FastifyRequest): string {
    const token = bearerToken(request);
    const { adminToken } = this.settings;
    if (token && adminToken && timingSafeEqual(digest(token), digest(adminToken))) return 'admin:token';
    if (token?.startsWith(API_KEY_START)) {
      throw new Refusal(
        'forbidden',
        'ADMIN_ONLY',
        "This route is for admins, and an agent's key is not enough.",
      );
    }
    throw new Refusal(
      'unauthenticated',
      'ADMIN_TOKEN_REQUIRED',
      'Send ADMIN_TOKEN as "Authorization: Bearer ...".',
    );
  }
}

export const AdminOnly = () => applyDecorators(Access('admin', AdminRule), ApiBearerAuth(ADMIN_TOKEN_SCHEME));
