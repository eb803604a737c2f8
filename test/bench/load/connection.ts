import { requirePeer } from '../peers/require-peer.js';

const { Client } = requirePeer('undici');

/** One client's keep-alive connection. It is lighter than `fetch`, since the load shares its cores with the server. */
export class Connection {
  private readonly client;

  constructor(url) {
    this.client = new Client(url);
  }

  /** Throws on any error status but those in `expected`. */
  async send(method, path, { body, key, headers, expected = [] } = {}) {
    const response = await this.client.request({
      method,
      path,
      body: JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
        ...headers,
      },
    });
    const text = await response.body.text();
    const status = response.statusCode;
    if (status >= 400 && !expected.includes(status))
      throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return { status, headers: response.headers, body: text && JSON.parse(text) };
  }

  get = (path, options?) => this.send('GET', path, options);
  post = (path, body, options?) => this.send('POST', path, { body, ...options });
  close = () => this.client.destroy();
}
