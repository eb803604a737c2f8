import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiParam, ApiServiceUnavailableResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Public } from '../../../platform/access/access-rule.js';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { newToken } from '../../secret-token.js';
import { BrowserSessions } from '../../sessions/browser-sessions.js';
import { type Cookie, Cookies } from '../../sessions/cookies.js';
import { nextPage } from '../next-page.js';
import { type Redirection, Redirects } from '../redirects.js';
import { NextPageChoice, OAuthCallbackQuery } from '../sign-in.dto.js';
import { failurePage } from '../site-pages.js';
import { ATTEMPT_LIFE_SECONDS } from './oauth-attempts.js';
import { PROVIDER_NAMES, type ProviderName } from './oauth-provider.js';
import { OAuthSignIn } from './oauth-sign-in.js';

const BROWSER_COOKIE: Cookie = { name: 'arena_sign_in', lifeSeconds: ATTEMPT_LIFE_SECONDS };

const OAUTH_ATTEMPTS = defineRateLimit({
  code: 'TOO_MANY_SIGN_INS',
  counts: 'sign-ins with Google or GitHub',
  max: 600,
  windowSeconds: 600,
});

@ApiTags('Sign-in')
@ApiParam({ name: 'provider', enum: PROVIDER_NAMES })
@ApiServiceUnavailableResponse({ description: 'PROVIDER_NOT_CONFIGURED or PROVIDER_FAILED' })
@Controller('api/auth/:provider')
export class OAuthSignInController {
  constructor(
    private readonly oauth: OAuthSignIn,
    private readonly sessions: BrowserSessions,
    private readonly cookies: Cookies,
    private readonly platform: PlatformSettings,
  ) {}

  @Get()
  @Public()
  @RateLimited([OAUTH_ATTEMPTS])
  @ApiOperation({ operationId: 'beginOAuthSignIn', summary: 'Send a browser to Google or GitHub to sign in' })
  @Redirects("To the provider's page.")
  async begin(
    @Param('provider') provider: string,
    @Query() { next }: NextPageChoice,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Redirection> {
    // An attempt that is open in another tab keeps its secret.
    const browser = this.cookies.read(reply.request, BROWSER_COOKIE) ?? newToken();
    const url = await this.oauth.begin(known(provider), browser, nextPage(next, this.platform.publicUrl));
    this.cookies.write(reply, BROWSER_COOKIE, browser);
    return { url };
  }

  @Get('callback')
  @Public()
  @ApiOperation({
    operationId: 'completeOAuthSignIn',
    summary: 'Where the provider sends the browser back to',
  })
  @Redirects('To `next` with the session cookie, or to /sign-in with an `error`.')
  async complete(
    @Param('provider') provider: string,
    @Query() answer: OAuthCallbackQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Redirection> {
    const browser = this.cookies.read(reply.request, BROWSER_COOKIE);
    const outcome = await this.oauth.complete(known(provider), browser, answer);
    if ('failure' in outcome) return { url: failurePage(outcome.failure, outcome.next) };
    await this.sessions.begin(reply, outcome.signIn);
    return { url: outcome.next };
  }
}

function known(provider: string): ProviderName {
  const name = PROVIDER_NAMES.find((candidate) => candidate === provider);
  if (!name) throw new Refusal('not-found', 'UNKNOWN_PROVIDER', 'The provider must be google or github.');
  return name;
}
