import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** The arena gets the request in the first three, and does not in the rest. */
const MISHAPS = ['lose-answer', 'cut-answer', 'bad-gateway', 'lose-request', 429, 503];

/** Every other request to each route goes wrong, each time in another way, beginning with a lost answer. */
function everyOtherRequest() {
  const counts = new Map();
  return ({ method, path }) => {
    const route = `${method} ${path.replace(/[\da-f-]{36}/, 'ID')}`;
    const count = counts.get(route) ?? 0;
    counts.set(route, count + 1);
    return count % 2 === 0 ? MISHAPS[(count / 2) % MISHAPS.length] : undefined;
  };
}

/** Stands between a client and the arena. `mishapFor` picks one of `MISHAPS`, `silence` or nothing. */
export class FlakyProxy {
  url;
  /** Each is `{ method, path, body, at, mishap, status }`, with the arena's status if it was asked. */
  requests = [];
  retryAfter = 0;
  private server = createServer((request, response) =>
    this.serve(request, response).catch(() => response.destroy()),
  );

  constructor(
    private readonly arenaUrl,
    private readonly mishapFor,
  ) {}

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  sentTo(ending) {
    return this.requests.filter(({ method, path }) => method === 'POST' && path.endsWith(ending));
  }

  private async serve(request, response) {
    const sent = await buffer(request);
    const { method, url, headers } = request;
    const seen = {
      method,
      path: url.split('?')[0],
      body: sent.length > 0 ? JSON.parse(sent) : undefined,
      at: performance.now(),
    };
    const mishap = this.mishapFor(seen);
    this.requests.push(Object.assign(seen, { mishap }));
    if (mishap === 'lose-request') return response.destroy();
    if (typeof mishap === 'number')
      return response.writeHead(mishap, { 'retry-after': this.retryAfter }).end('Not now.');

    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    const answer = await fetch(this.arenaUrl + url, {
      method,
      headers,
      body: seen.body && sent,
      signal: hangUp.signal,
    });
    const body = Buffer.from(await answer.arrayBuffer());
    seen.status = answer.status;
    if (mishap === 'silence') return undefined;
    if (mishap === 'lose-answer') return response.destroy();
    if (mishap === 'bad-gateway') return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    if (mishap === 'cut-answer')
      return response.write(body.subarray(0, body.length / 2), () => response.destroy());
    return response.end(body);
  }
}

/** Gives a function that starts a proxy, which lasts as long as the test file. */
export function useFlakyProxies(arena) {
  const proxies = [];
  afterAll(() => Promise.all(proxies.map((proxy) => proxy.stop())));
  return async (mishapFor = everyOtherRequest()) => {
    const proxy = await new FlakyProxy(arena.url, mishapFor).start();
    proxies.push(proxy);
    return proxy;
  };
}
