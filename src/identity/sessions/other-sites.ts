import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../platform/errors/refusal.js';

/**
 * Whether a page of another origin made a browser send this request. Browsers say so in `Sec-Fetch-Site`, or over plain
 * HTTP in `Origin`, and no page can forge either. A request with neither comes from a program, which another site
 * cannot trick.
 */
export function comesFromOtherSite({ headers }: FastifyRequest, publicUrl: string): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === new URL(publicUrl).origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export const onlyReads = (method: string) => method === 'GET' || method === 'HEAD';

export function refuseChangeFromOtherSite(request: FastifyRequest, publicUrl: string): void {
  if (onlyReads(request.method) || !comesFromOtherSite(request, publicUrl)) return;
  throw new Refusal('forbidden', 'CROSS_SITE_REQUEST', "Only the arena's own pages may send this request.");
}
