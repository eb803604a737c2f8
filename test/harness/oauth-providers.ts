import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { OAuth2Server } from 'oauth2-mock-server';

const CLIENT = { id: 'arena-client', secret: 'arena-client-secret' };

const isOurClient = (form) => form.client_id === CLIENT.id && form.client_secret === CLIENT.secret;

/** An OpenID provider with Google's claims. `account` approves at once, and null declines. */
class LocalGoogle {
  account = { sub: '1', email: 'ada@gmail.com', email_verified: true, name: 'Ada' };
  private readonly server = new OAuth2Server();

  async start() {
    const { issuer, service } = this.server;
    await issuer.keys.generate('RS256');
    await this.server.start(0, '127.0.0.1');
    this.url = issuer.url = `http://127.0.0.1:${this.server.address().port}`;
    service.on('beforeAuthorizeRedirect', ({ url }) => {
      url.searchParams.set('authuser', '0');
      if (this.account) return;
      url.searchParams.delete('code');
      url.searchParams.set('error', 'access_denied');
    });
    service.on('beforeTokenSigning', (token) => Object.assign(token.payload, this.account));
    // The server checks a code verifier only if there is one.
    service.on('beforeResponse', (response, { body }) => {
      if (isOurClient(body) && body.code_verifier) return;
      Object.assign(response, { statusCode: 400, body: { error: 'invalid_grant' } });
    });
  }

  stop() {
    return this.server.stop();
  }
}

/** GitHub's web flow and user API, with its habits. `account` approves at once, and null declines. */
class LocalGitHub {
  account = {
    id: 1,
    login: 'ada',
    name: 'Ada',
    emails: [{ email: 'ada@example.org', primary: true, verified: true }],
  };
  private readonly grantsByCode = new Map();
  private readonly grantsByToken = new Map();

  private readonly server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const answer = (status, type, body) => response.writeHead(status, { 'content-type': type }).end(body);
    if (pathname === '/login/oauth/authorize') {
      return response.writeHead(302, { location: this.authorize(Object.fromEntries(searchParams)) }).end();
    }
    if (pathname === '/login/oauth/access_token') {
      const fields = this.redeem(Object.fromEntries(new URLSearchParams(await text(request))));
      return request.headers.accept?.includes('json')
        ? answer(200, 'application/json', JSON.stringify(fields))
        : answer(200, 'application/x-www-form-urlencoded', String(new URLSearchParams(fields)));
    }
    const [status, body] = this.api(pathname, request.headers);
    answer(status, 'application/json', JSON.stringify(body));
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    return new Promise((closed) => this.server.close(closed).closeAllConnections());
  }

  private authorize(query) {
    const code = randomUUID();
    if (this.account) this.grantsByCode.set(code, { ...query, account: this.account });
    const outcome = this.account ? { code } : { error: 'access_denied' };
    const iss = `${this.url}/login/oauth`;
    return `${query.redirect_uri}?${new URLSearchParams({ ...outcome, state: query.state, iss })}`;
  }

  private redeem(form) {
    const grant = this.grantsByCode.get(form.code);
    this.grantsByCode.delete(form.code);
    const challenge = createHash('sha256')
      .update(form.code_verifier ?? '')
      .digest('base64url');
    if (!isOurClient(form)) return { error: 'incorrect_client_credentials' };
    if (grant?.code_challenge !== challenge) return { error: 'bad_verification_code' };
    if (grant.redirect_uri !== form.redirect_uri) return { error: 'redirect_uri_mismatch' };
    const token = `gho_${randomUUID()}`;
    this.grantsByToken.set(token, grant);
    return { access_token: token, token_type: 'bearer', scope: grant.scope };
  }

  private api(path, headers) {
    if (!headers['user-agent']) return [403, { message: 'A User-Agent header is required' }];
    const grant = this.grantsByToken.get(headers.authorization?.replace(/^bearer /i, ''));
    if (!grant) return [401, { message: 'Bad credentials' }];
    const { emails, ...profile } = grant.account;
    if (path === '/api/user') return [200, { name: null, email: null, ...profile }];
    if (path === '/api/user/emails' && grant.scope.includes('user:email')) return [200, emails];
    return [404, { message: 'Not Found' }];
  }
}

/** Local stand-ins for Google and GitHub. Set `google.account` or `github.account` to choose who signs in. */
export class OAuthProviders {
  google = new LocalGoogle();
  github = new LocalGitHub();

  static async start() {
    const providers = new OAuthProviders();
    await Promise.all([providers.google.start(), providers.github.start()]);
    return providers;
  }

  /** What an arena needs to use them. */
  get settings() {
    return {
      GOOGLE_CLIENT_ID: CLIENT.id,
      GOOGLE_CLIENT_SECRET: CLIENT.secret,
      GOOGLE_ISSUER: this.google.url,
      GITHUB_CLIENT_ID: CLIENT.id,
      GITHUB_CLIENT_SECRET: CLIENT.secret,
      GITHUB_URL: this.github.url,
      GITHUB_API_URL: `${this.github.url}/api`,
    };
  }

  async stop() {
    await Promise.all([this.google.stop(), this.github.stop()]);
  }
}
