import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PlatformSettings } from '../../platform/config/platform-settings.js';
import { Sql } from '../../platform/database/sql.js';
import { IdentitySettings } from '../identity-settings.js';
import type { Person } from '../people/people.js';
import { hashToken, newToken } from '../secret-token.js';
import { type Cookie, Cookies } from './cookies.js';
import { refuseChangeFromOtherSite } from './other-sites.js';

export const SESSION_COOKIE: Cookie = { name: 'arena_session', lifeSeconds: 30 * 24 * 3600 };

export interface SignIn {
  personId: string;
  /** The address that this very sign-in proved, if any. One that an account had in the past makes no admin. */
  provenEmail: string | null;
}

export interface SignedInPerson extends Person {
  /** The entry of `ADMIN_EMAILS` that the person signed in with. */
  adminEmail: string | null;
}

/** A session is a row, read on every use, so that ending it takes effect on all pods at once. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly sql: Sql,
    private readonly cookies: Cookies,
    private readonly settings: IdentitySettings,
    private readonly platform: PlatformSettings,
  ) {}

  /** Replaces the session that the browser had. */
  async begin(reply: FastifyReply, { personId, provenEmail }: SignIn): Promise<void> {
    await this.revoke(reply.request);
    const token = newToken();
    await this.sql.rows(
      `INSERT INTO browser_sessions (token_hash, person_id, proven_email, expires_at)
       VALUES ($1, $2, $3, now() + make_interval(secs => $4))`,
      [hashToken(token), personId, provenEmail, SESSION_COOKIE.lifeSeconds],
    );
    this.cookies.write(reply, SESSION_COOKIE, token);
  }

  /** Every use of the cookie passes here, and so does the check that no other site is behind the request. */
  async personOf(request: FastifyRequest): Promise<SignedInPerson | undefined> {
    refuseChangeFromOtherSite(request, this.platform.publicUrl);
    const token = this.cookies.read(request, SESSION_COOKIE);
    if (!token) return undefined;
    const session = await this.sql.first<Person & Pick<SignIn, 'provenEmail'>>(
      `SELECT id, email, name, proven_email AS "provenEmail"
       FROM browser_sessions JOIN people ON id = person_id WHERE token_hash = $1 AND expires_at > now()`,
      [hashToken(token)],
    );
    if (!session) return undefined;
    const { provenEmail, ...person } = session;
    const isAdmin = provenEmail !== null && this.settings.adminEmails.has(provenEmail);
    return { ...person, adminEmail: isAdmin ? provenEmail : null };
  }

  async end(reply: FastifyReply): Promise<void> {
    await this.revoke(reply.request);
    this.cookies.clear(reply, SESSION_COOKIE);
  }

  async endAllOf(personId: string): Promise<void> {
    await this.sql.rows('DELETE FROM browser_sessions WHERE person_id = $1', [personId]);
  }

  private async revoke(request: FastifyRequest): Promise<void> {
    const token = this.cookies.read(request, SESSION_COOKIE);
    if (token) await this.sql.rows('DELETE FROM browser_sessions WHERE token_hash = $1', [hashToken(token)]);
  }
}
