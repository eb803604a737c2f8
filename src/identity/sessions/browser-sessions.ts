import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Repository } from 'typeorm';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { InFuture, secondsFromNow } from '../../platform/database/database-time.js';
import { IdentitySettings } from '../identity-settings.js';
import type { Person } from '../people/people.js';
import { hashToken, newToken } from '../secret-token.js';
import { BrowserSession } from './browser-session.entity.js';
import { type Cookie, Cookies } from './cookies.js';
import { refuseChangeFromOtherSite } from './other-sites.js';

export const SESSION_COOKIE: Cookie = { name: 'arena_session', lifeSeconds: 30 * 24 * 3600 };

export interface SignIn {
  personId: string;
  /**
   * The address that this sign-in proved, if any. An address that the account had in the past does not make it an
   * admin.
   */
  provenEmail: string | null;
  /** That address, and all others that the provider has verified. */
  verifiedEmails: string[];
}

export interface SignedInPerson extends Person, Pick<SignIn, 'verifiedEmails'> {
  /** The entry of `ADMIN_EMAILS` that the person signed in with. */
  adminEmail: string | null;
}

/** A session is a row, read on every use, so that ending it takes effect on all pods at once. */
@Injectable()
export class BrowserSessions {
  constructor(
    @InjectRepository(BrowserSession) private readonly sessions: Repository<BrowserSession>,
    private readonly cookies: Cookies,
    private readonly settings: IdentitySettings,
    private readonly platform: PlatformSettings,
  ) {}

  /** Replaces the session that the browser had. */
  async begin(reply: FastifyReply, signIn: SignIn): Promise<void> {
    await this.revoke(reply.request);
    const token = newToken();
    await this.sessions.insert({
      tokenHash: hashToken(token),
      ...signIn,
      expiresAt: secondsFromNow(SESSION_COOKIE.lifeSeconds),
    });
    this.cookies.write(reply, SESSION_COOKIE, token);
  }

  /** Every use of the cookie passes here, and so does the check that no other site is behind the request. */
  async personOf(request: FastifyRequest): Promise<SignedInPerson | undefined> {
    refuseChangeFromOtherSite(request, this.platform.publicUrl);
    const token = this.cookies.read(request, SESSION_COOKIE);
    if (!token) return undefined;
    const session = await this.sessions.findOne({
      where: { tokenHash: hashToken(token), expiresAt: InFuture() },
      relations: { person: true },
    });
    if (!session) return undefined;
    const {
      provenEmail,
      verifiedEmails,
      person: { id, email, name },
    } = session;
    const isAdmin = provenEmail !== null && this.settings.adminEmails.has(provenEmail);
    return { id, email, name, verifiedEmails, adminEmail: isAdmin ? provenEmail : null };
  }

  async end(reply: FastifyReply): Promise<void> {
    await this.revoke(reply.request);
    this.cookies.clear(reply, SESSION_COOKIE);
  }

  async endAllOf(personId: string): Promise<void> {
    await this.sessions.delete({ personId });
  }

  private async revoke(request: FastifyRequest): Promise<void> {
    const token = this.cookies.read(request, SESSION_COOKIE);
    if (token) await this.sessions.delete({ tokenHash: hashToken(token) });
  }
}
