import { applyDecorators, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, type AccessRule } from '../../platform/access/access-rule.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { BrowserSessions, type SignedInPerson } from '../sessions/browser-sessions.js';

declare module 'fastify' {
  interface FastifyRequest {
    person?: SignedInPerson;
  }
}

export const SESSION_SCHEME = 'session';

@Injectable()
export class OptionalPersonRule implements AccessRule {
  constructor(private readonly sessions: BrowserSessions) {}

  async admit(request: FastifyRequest): Promise<string | undefined> {
    request.person = await this.sessions.personOf(request);
    return request.person && `person:${request.person.id}`;
  }
}

@Injectable()
export class PersonRule implements AccessRule {
  constructor(private readonly optionalRule: OptionalPersonRule) {}

  async admit(request: FastifyRequest): Promise<string> {
    const caller = await this.optionalRule.admit(request);
    if (!caller) throw new Refusal('unauthenticated', 'SIGN_IN_REQUIRED', 'Sign in first, at /sign-in.');
    return caller;
  }
}

export const PersonOnly = () => applyDecorators(Access('person', PersonRule), ApiSecurity(SESSION_SCHEME));

export const PersonOptional = () =>
  applyDecorators(
    Access('optional-person', OptionalPersonRule),
    ApiSecurity(SESSION_SCHEME),
    ApiSecurity({}),
  );

/** The person that the access rule admitted, which `PersonOptional` may leave undefined. */
export const CallingPerson = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().person,
);
