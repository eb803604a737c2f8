import { createHash, randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';

export const uniqueEmail = (domain = 'example.org') => `${uniqueName('person')}@${domain}`;

/** Someone with a browser: keeps the arena's cookies and sends them back. */
export class Visitor {
  cookies = new Map();

  constructor(private readonly arena) {}

  /** Signed in through a link that is put straight in the database, for an arena that has no mail server. */
  static async signedIn(arena, email = uniqueEmail()) {
    const token = randomUUID();
    await arena.sql(`INSERT INTO magic_links VALUES ($1, $2, now() + interval '5 minutes')`, [
      createHash('sha256').update(token).digest(),
      email,
    ]);
    const visitor = new Visitor(arena);
    await visitor.get('/api/auth/email/verify', { query: { email, token } });
    return visitor;
  }

  get cookie() {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  async request(method, path, options = {}) {
    const headers = { cookie: this.cookie, ...options.headers };
    const answer = await this.arena.request(method, path, { ...options, headers });
    for (const line of answer.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (line.includes('Max-Age=0')) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return { ...answer, location: answer.headers.get('location') };
  }

  get = (path, options?) => this.request('GET', path, options);
  post = (path, body?, options?) => this.request('POST', path, { body, ...options });
  delete = (path, options?) => this.request('DELETE', path, options);

  async user() {
    return (await this.get('/api/auth/session')).body.user;
  }

  /** Presses the button on the page that a mailed link leads to. */
  confirm(link, options?) {
    return this.get(`/api/auth/email/verify${new URL(link).search}`, options);
  }

  /** Goes to the provider, and returns the path that it sends the browser back to. */
  async visitProvider(provider, next?) {
    const { location } = await this.get(`/api/auth/${provider}`, { query: { next } });
    const back = new URL((await fetch(location, { redirect: 'manual' })).headers.get('location'));
    return back.pathname + back.search;
  }

  async signInWith(provider, next?) {
    return this.get(await this.visitProvider(provider, next));
  }
}
