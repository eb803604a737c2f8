import { Body, Controller, Get, HttpCode, Post, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiServiceUnavailableResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Public } from '../../../platform/access/access-rule.js';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { defineRateLimit, RateLimited } from '../../../platform/limits/rate-limit.js';
import { plainEmail } from '../../people/email-address.js';
import { BrowserSessions } from '../../sessions/browser-sessions.js';
import { comesFromOtherSite } from '../../sessions/other-sites.js';
import { nextPage } from '../next-page.js';
import { type Redirection, Redirects } from '../redirects.js';
import { MagicLinkQuery, MagicLinkRequest, MagicLinkSent } from '../sign-in.dto.js';
import { confirmationPage, failurePage } from '../site-pages.js';
import { LINK_LIFE_SECONDS, MagicLinks } from './magic-links.js';

/** Room for a class of 120 behind one address to ask twice each. */
const LINK_REQUESTS = defineRateLimit({
  code: 'TOO_MANY_LINK_REQUESTS',
  counts: 'requests for sign-in links',
  max: 300,
  windowSeconds: 3600,
});

@ApiTags('Sign-in')
@Controller('api/auth/email')
export class EmailSignInController {
  constructor(
    private readonly links: MagicLinks,
    private readonly sessions: BrowserSessions,
    private readonly platform: PlatformSettings,
  ) {}

  @Post('request')
  @HttpCode(200)
  @Public()
  @RateLimited([LINK_REQUESTS])
  @ApiOperation({ operationId: 'requestSignInLink', summary: 'Mail a link that signs its reader in' })
  @ApiOkResponse({ type: MagicLinkSent, description: 'The mail server has taken the message.' })
  @ApiServiceUnavailableResponse({ description: 'PROVIDER_NOT_CONFIGURED or MAIL_NOT_SENT' })
  async request(@Body() { email, next }: MagicLinkRequest): Promise<MagicLinkSent> {
    await this.links.send(plainEmail(email)!, nextPage(next, this.platform.publicUrl));
    return { ok: true, expiresInSeconds: LINK_LIFE_SECONDS };
  }

  @Get('verify')
  @Public()
  @ApiOperation({ operationId: 'useSignInLink', summary: 'Spend a mailed link and begin a session' })
  @Redirects('To `next` with the session cookie, or to /sign-in?error=LINK_INVALID.')
  async verify(
    @Query() query: MagicLinkQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Redirection> {
    const { publicUrl } = this.platform;
    const link = {
      email: plainEmail(query.email)!,
      token: query.token,
      next: nextPage(query.next, publicUrl),
    };
    // A scanner's HEAD must not spend the link, and another site must not sign a visitor in to its own account.
    if (reply.request.method === 'HEAD' || comesFromOtherSite(reply.request, publicUrl)) {
      return { url: confirmationPage(link) };
    }
    const signIn = await this.links.use(link.email, link.token);
    if (!signIn) return { url: failurePage('LINK_INVALID', link.next) };
    await this.sessions.begin(reply, signIn);
    return { url: link.next };
  }
}
