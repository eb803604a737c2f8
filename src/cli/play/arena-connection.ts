import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../platform/config/setup-error.js';

const RETRY_MS = 1000;
const REQUEST_MS = 30_000;
/** Enough to outlast a restart of the arena. */
const RETRY_FOR_MS = 120_000;

interface Request {
  /** By default POST with a body, and GET without. */
  readonly method?: string;
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

/** The arena answered with a 4xx, so it has not done what was asked. */
export class ArenaRefused extends SetupError {}

/** Calls to an arena with one agent's key. */
export class ArenaConnection {
  readonly url: string;
  private readonly key: string;

  constructor(url: string, key: string | undefined) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new SetupError('--url must start with http:// or https://.');
    this.url = url.replace(/\/+$/, '');
    this.key = key?.trim() ?? '';
    if (!/^[\x21-\x7E]+$/.test(this.key)) {
      throw new SetupError(
        `--url needs an API key in --key or ARENA_API_KEY. POST ${this.url}/api/agents issues one.`,
      );
    }
  }

  /** Tries again for `retryForMs` while the arena is out of reach. */
  async call<Answer>(path: string, request: Request = {}, retryForMs = RETRY_FOR_MS): Promise<Answer> {
    const deadline = Date.now() + retryForMs;
    for (;;) {
      const reply = await this.send(path, request);
      if (reply.status >= 200 && reply.status < 300) return reply.json as Answer;
      const isTemporary = reply.status === 0 || reply.status >= 500;
      if (!isTemporary) throw new ArenaRefused(`${this.url}: ${reply.complaint}`);
      if (Date.now() >= deadline) throw new SetupError(`${this.url}: ${reply.complaint}`);
      await sleep(RETRY_MS);
    }
  }

  /** A file's bytes as they come. */
  async download(path: string): Promise<AsyncIterable<Uint8Array>> {
    const response = await fetch(this.url + path, { headers: { authorization: `Bearer ${this.key}` } }).catch(
      () => undefined,
    );
    if (response?.ok && response.body) return response.body;
    throw new SetupError(`${this.url}: ${path} could not be downloaded. Run the same command again.`);
  }

  private async send(path: string, { method, body, headers }: Request) {
    try {
      const response = await fetch(this.url + path, {
        method: method ?? (body ? 'POST' : 'GET'),
        headers: { authorization: `Bearer ${this.key}`, 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(REQUEST_MS),
      });
      const json = (await response.json()) as { error?: unknown };
      const complaint =
        typeof json.error === 'string' ? json.error : `The answer was HTTP ${response.status}.`;
      return { status: response.status, json, complaint };
    } catch (error) {
      const { message } = ((error as Error).cause ?? error) as Error;
      return { status: 0, complaint: `No arena answers there (${message}).` };
    }
  }
}
