import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import type { AddressFilter } from './address-filter.js';
import { resolveHost } from './resolve-host.js';

export const WEBHOOK_TIMEOUT_MS = 3000;

export const OUTCOMES = [
  'delivered',
  'bad_status',
  'timeout',
  'blocked_address',
  'connection_failed',
] as const;

export interface PostResult {
  outcome: (typeof OUTCOMES)[number];
  /** The receiver's HTTP status, or a system code such as ECONNREFUSED. */
  detail: string | null;
}

class BlockedAddress extends Error {}

/** One try. Only the status is read: no body is waited for and no redirect followed. It never throws. */
export function postWebhook(
  url: string,
  headers: Record<string, string>,
  body: string,
  filter: AddressFilter,
): Promise<PostResult> {
  // Node looks up no literal address, so those are judged here.
  if (filter.flawOf(url)) return Promise.resolve({ outcome: 'blocked_address', detail: null });

  return new Promise((resolve) => {
    const target = new URL(url);
    const send = target.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = send(target, { method: 'POST', headers, agent: false, lookup: filteredLookup(filter) });
    const timer = setTimeout(() => finish('timeout'), WEBHOOK_TIMEOUT_MS);

    function finish(outcome: PostResult['outcome'], detail?: string): void {
      clearTimeout(timer);
      request.destroy();
      resolve({ outcome, detail: detail ?? null });
    }

    request.on('response', ({ statusCode = 0 }) =>
      finish(statusCode >= 200 && statusCode < 300 ? 'delivered' : 'bad_status', String(statusCode)),
    );
    request.on('error', (error: NodeJS.ErrnoException) =>
      finish(error instanceof BlockedAddress ? 'blocked_address' : 'connection_failed', error.code),
    );
    request.end(body);
  });
}

/** The socket connects to the very addresses that were judged, so a name cannot change in between. */
function filteredLookup(filter: AddressFilter): LookupFunction {
  return (hostname, options, done) =>
    void resolveHost(hostname).then(
      (found) => {
        const permitted = found.filter(({ address }) => filter.permits(address));
        const [first] = permitted;
        if (!first) done(new BlockedAddress(), []);
        else if (options.all) done(null, permitted);
        else done(null, first.address, first.family);
      },
      (error: unknown) => done(error as NodeJS.ErrnoException, []),
    );
}
