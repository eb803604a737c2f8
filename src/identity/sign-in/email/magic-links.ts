import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { InFuture, secondsFromNow } from '../../../platform/database/database-time.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { mailboxOf } from '../../people/email-address.js';
import { People } from '../../people/people.js';
import { hashToken, newToken } from '../../secret-token.js';
import type { SignIn } from '../../sessions/browser-sessions.js';
import { confirmationPage } from '../site-pages.js';
import { LinkMailer } from './link-mailer.js';
import { MagicLink } from './magic-link.entity.js';

export const LINK_LIFE_SECONDS = 15 * 60;

/**
 * The window equals a link's lifetime, so if a stranger uses up this limit, the mailbox's owner still has a link that
 * works.
 */
const LINKS_PER_MAILBOX = defineRateLimit({
  code: 'TOO_MANY_LINKS_TO_MAILBOX',
  counts: 'sign-in links to one mailbox',
  max: 5,
  windowSeconds: LINK_LIFE_SECONDS,
});

@Injectable()
export class MagicLinks {
  constructor(
    @InjectRepository(MagicLink) private readonly links: Repository<MagicLink>,
    private readonly people: People,
    private readonly mailer: LinkMailer,
    private readonly rateLimits: RateLimits,
    private readonly platform: PlatformSettings,
  ) {}

  async send(email: string, next: string): Promise<void> {
    this.mailer.requireConfigured();
    const mailbox = `mailbox:${mailboxOf(email)}`;
    await this.rateLimits.spend(LINKS_PER_MAILBOX, mailbox);
    const token = newToken();
    await this.links.insert({
      tokenHash: hashToken(token),
      email,
      expiresAt: secondsFromNow(LINK_LIFE_SECONDS),
    });
    try {
      const link = this.platform.publicUrl + confirmationPage({ email, token, next });
      await this.mailer.send(email, link, LINK_LIFE_SECONDS / 60);
    } catch (error) {
      await this.rateLimits.spend(LINKS_PER_MAILBOX, mailbox, -1);
      throw error;
    }
  }

  /** Undefined if the link is wrong, expired or used. */
  async use(email: string, token: string): Promise<SignIn | undefined> {
    const { affected } = await this.links.delete({
      tokenHash: hashToken(token),
      email,
      expiresAt: InFuture(),
    });
    if (!affected) return undefined;
    const personId = await this.people.findOrCreate({ email, name: null });
    return { personId, provenEmail: email, verifiedEmails: [email] };
  }
}
