import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../../platform/config/setup-error.js';

const RETRY_MS = 1000;
const REQUEST_MS = 30_000;
/** Enough to outlast a restart of the arena. */
const PATIENCE_MS = 120_000;

interface Request {
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

/** Calls to an arena with one agent's key. */
export class ArenaLine {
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

  /** Tries again for `patienceMs` while the arena is out of reach. */
  async call<Answer>(path: string, request: Request = {}, patienceMs = PATIENCE_MS): Promise<Answer> {
    const deadline = Date.now() + patienceMs;
    for (;;) {
      const reply = await this.send(path, request);
      if (reply.status >= 200 && reply.status < 300) return reply.json as Answer;
      const isPassing = reply.status === 0 || reply.status >= 500;
      if (!isPassing || Date.now() >= deadline) throw new SetupError(`${this.url}: ${reply.complaint}`);
      await sleep(RETRY_MS);
    }
  }

  private async send(path: string, { body, headers }: Request) {
    try {
      const response = await fetch(this.url + path, {
        method: body ? 'POST' : 'GET',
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
