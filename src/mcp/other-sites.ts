import type { IncomingHttpHeaders } from 'node:http';
import type { PlatformSettings } from '../platform/config/platform-settings.js';
import { Refusal } from '../platform/errors/refusal.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1|\[::1\])$/;

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : '');

/**
 * The protocol's rule against DNS rebinding, by which a page on the web reaches a server on its visitor's machine.
 * Such a page has its own name in both headers, so an `Origin` that merely agrees with `Host` proves nothing.
 */
export function refuseOtherSites(
  { origin, host = '' }: IncomingHttpHeaders,
  settings: Pick<PlatformSettings, 'host' | 'publicUrl'>,
): void {
  const ownName = hostnameOf(settings.publicUrl);
  const isLocal = LOOPBACK.test(settings.host);
  const isOwn = (name: string) =>
    name === ownName || ((isLocal || LOOPBACK.test(ownName)) && LOOPBACK.test(name));
  if (origin !== undefined && !isOwn(hostnameOf(origin))) {
    throw new Refusal('forbidden', 'CROSS_SITE_REQUEST', 'A page of another site may not call /mcp.');
  }
  // An arena that listens to the network is reached by names that it cannot know, such as a service's or a pod's.
  if (isLocal && !isOwn(hostnameOf(`http://${host}`))) {
    const message = `This arena serves /mcp at ${settings.publicUrl}. For another name, set its PUBLIC_URL.`;
    throw new Refusal('forbidden', 'UNKNOWN_HOST', message);
  }
}
