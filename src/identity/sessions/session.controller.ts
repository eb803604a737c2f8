import { Controller, Get, Header, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags, ApiUnauthorizedResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../platform/errors/refusal.js';
import { SafeToRepeat } from '../../platform/idempotency/idempotency-key.js';
import { CallingPerson, PersonOptional } from '../access/person-access.js';
import { BrowserSessions, type SignedInPerson } from './browser-sessions.js';
import { CurrentUser, SignedOut, SignOutQuery } from './session.dto.js';

const sessionAlreadyEnded = () =>
  new Refusal(
    'unauthenticated',
    'SIGN_IN_REQUIRED',
    'This session had already ended, so no other was signed out. Signing out everywhere needs a live session.',
  );

@ApiTags('Sign-in')
@Controller('api/auth')
export class SessionController {
  constructor(private readonly sessions: BrowserSessions) {}

  @Get('session')
  @PersonOptional()
  @Header('cache-control', 'no-store')
  @ApiOperation({ operationId: 'getCurrentUser', summary: 'Who is signed in' })
  @ApiOkResponse({ type: CurrentUser, description: 'The person, or null.' })
  read(@CallingPerson() person: SignedInPerson | undefined): CurrentUser {
    if (!person) return { user: null };
    const { id, email, name, adminEmail } = person;
    return { user: { id, email, name, isAdmin: adminEmail !== null } };
  }

  @Post('signout')
  @HttpCode(200)
  @SafeToRepeat()
  @PersonOptional()
  @ApiOperation({ operationId: 'signOut', summary: 'End the session' })
  @ApiOkResponse({ type: SignedOut, description: 'The cookie is cleared, and a copy of it is worthless.' })
  @ApiUnauthorizedResponse({
    description: 'SIGN_IN_REQUIRED: everywhere needs a session, to know whose to end.',
  })
  async signOut(
    @CallingPerson() person: SignedInPerson | undefined,
    @Query() { everywhere }: SignOutQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedOut> {
    if (everywhere) {
      if (!person) throw sessionAlreadyEnded();
      await this.sessions.endAllOf(person.id);
    }
    await this.sessions.end(reply);
    return { ok: true };
  }
}
