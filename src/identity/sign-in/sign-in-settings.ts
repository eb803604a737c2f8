import { Injectable } from '@nestjs/common';
import { anyText, setting, urlWithScheme } from '../../platform/config/setting.js';
import { SetupError } from '../../platform/config/setup-error.js';

export interface OAuthClient {
  id: string;
  secret: string;
}

export const GOOGLE_ISSUER = 'https://accounts.google.com';

const webUrl = (name: string, usual: string) =>
  setting(name, urlWithScheme('https', 'http').default(usual)).replace(/\/$/, '');

const sender = anyText.regex(/^([^\s<>]+@[^\s<>]+|[^<>\r\n]*<[^\s<>]+@[^\s<>]+>)$/, {
  error: 'must be an address, such as arena@example.org or Agent Arena <arena@example.org>',
});

@Injectable()
export class SignInSettings {
  /** The mail server for sign-in links: smtp://user:password@host:587, or smtps:// for TLS from the start. */
  readonly smtpUrl = setting('SMTP_URL', urlWithScheme('smtp', 'smtps').optional());

  /** The sender of sign-in links, which SMTP_URL needs. */
  readonly mailFrom = setting('MAIL_FROM', sender.optional());

  /** GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET: a client that returns to PUBLIC_URL/api/auth/google/callback. */
  readonly google = oauthClient('GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET');

  /** Where Google's OpenID configuration is found. Only tests change it. */
  readonly googleIssuer = webUrl('GOOGLE_ISSUER', GOOGLE_ISSUER);

  /** GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET: an app that returns to PUBLIC_URL/api/auth/github/callback. */
  readonly github = oauthClient('GITHUB_CLIENT_ID', 'GITHUB_CLIENT_SECRET');

  /** GitHub's site, to be changed for GitHub Enterprise Server. */
  readonly githubUrl = webUrl('GITHUB_URL', 'https://github.com');

  /** GitHub's API, to be changed for GitHub Enterprise Server. */
  readonly githubApiUrl = webUrl('GITHUB_API_URL', 'https://api.github.com');

  constructor() {
    if (this.smtpUrl && !this.mailFrom) throw new SetupError('The setting SMTP_URL also needs MAIL_FROM.');
  }
}

function oauthClient(idName: string, secretName: string): OAuthClient | undefined {
  const id = setting(idName, anyText.optional());
  const secret = setting(secretName, anyText.optional());
  if (id && secret) return { id, secret };
  if (id ?? secret) throw new SetupError(`The settings ${idName} and ${secretName} must be set together.`);
  return undefined;
}
