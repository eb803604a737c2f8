import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { contractCheckers } from './contracts.js';
import { ResponseChecker } from './response-checker.js';

export const uniqueName = (start = 'agent') => `${start}-${randomUUID().slice(0, 13)}`;

/**
 * Talks to a running arena, to its API processes in turn. Every response is held against the arena's own OpenAPI
 * document and, under `npm run test:outside`, against the contracts. A 500 always fails.
 */
export class ArenaClient {
  address;
  private requestsSent = 0;
  private checkers;

  get url() {
    return this.address.urls[0];
  }

  /** Options: `key` (a bearer token), `query`, `headers`, `body` (as JSON), `raw` (as is), `url`, `signal`. */
  async request(method, path, { key, query, headers, body, raw, url, signal } = {}) {
    const { urls } = this.address;
    const target = new URL(path, url ?? urls[this.requestsSent++ % urls.length]);
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined) target.searchParams.set(name, value);
    }
    const sent = raw ?? JSON.stringify(body);
    const response = await fetch(target, {
      method,
      signal,
      redirect: 'manual',
      body: sent,
      headers: {
        ...(sent !== undefined && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const answer = { status: response.status, headers: response.headers, text };
    if (answer.status === 500) throw new Error(`${method} ${path} answered 500:\n${this.errorLog()}`);
    this.check({ method, path: target.pathname, ...answer });
    const isJson = text !== '' && /[/+]json\b/.test(response.headers.get('content-type') ?? '');
    return { ...answer, body: isJson ? JSON.parse(text) : undefined };
  }

  get = (path, options?) => this.request('GET', path, options);
  post = (path, body?, options?) => this.request('POST', path, { body, ...options });
  put = (path, body?, options?) => this.request('PUT', path, { body, ...options });
  patch = (path, body?, options?) => this.request('PATCH', path, { body, ...options });
  delete = (path, options?) => this.request('DELETE', path, options);

  adminToken = 'test-admin-token';

  /** A new agent: `{ id, name, key }`. */
  async register(name = uniqueName()) {
    const { status, body, text } = await this.post('/api/agents', { name });
    if (status !== 201) throw new Error(`Could not register ${name}: ${text}`);
    return { id: body.agent.id, name, key: body.apiKey };
  }

  /** Everything that the arena's processes have printed. */
  logs() {
    return readFileSync(join(this.address.folder, 'arena.log'), 'utf8');
  }

  /** Straight to the database, to look at what is stored or to move a deadline. */
  async sql(text, values = []) {
    const { databaseUrl, folder } = this.address;
    const client = new pg.Client(databaseUrl ?? readFileSync(join(folder, '.data', 'database-url'), 'utf8'));
    await client.connect();
    try {
      return (await client.query(text, values)).rows;
    } finally {
      await client.end();
    }
  }

  async connect(address) {
    this.address = address;
    const document = await (await fetch(`${this.url}/api/openapi.json`)).json();
    this.checkers = {
      own: new ResponseChecker('our OpenAPI document', document),
      contracts: process.env.OUTSIDE_DIR ? await contractCheckers(this.url) : [],
    };
    return this;
  }

  private check(exchange) {
    this.checkers.own.check(exchange);
    for (const contract of this.checkers.contracts) {
      const operation = contract.check(exchange);
      if (operation && exchange.status < 400 && process.env.OPERATIONS_SEEN_FILE) {
        appendFileSync(process.env.OPERATIONS_SEEN_FILE, `${operation}\n`);
      }
    }
  }

  private errorLog() {
    const errors = this.logs().match(/^.*"level":"error".*$/gm) ?? [];
    return errors.slice(-3).join('\n');
  }
}
