import type { LookupAddress } from 'node:dns';
import { lookup, Resolver } from 'node:dns/promises';

/** Names that nobody on the internet can own. The hosts file or the site's own name server knows them. */
const LOCAL_NAME = /^[^.]+\.?$|\.(localhost|internal|test)\.?$/;

const NAME_SERVERS = new Resolver({ timeout: 1000, tries: 2 });

/**
 * Every address of a host. Public names go straight to DNS: the system's lookup runs on a few threads that the
 * whole process shares, and an agent's slow name server could hold them all.
 */
export async function resolveHost(hostname: string, nameServers = NAME_SERVERS): Promise<LookupAddress[]> {
  if (LOCAL_NAME.test(hostname)) return lookup(hostname, { all: true });
  const inFamily = (family: number) => (addresses: string[]) =>
    addresses.map((address) => ({ address, family }));
  const v4 = nameServers.resolve4(hostname).then(inFamily(4));
  const v6 = nameServers.resolve6(hostname).then(inFamily(6));
  const answers = await Promise.allSettled([v4, v6]);
  const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  // With no address at all, the first question's error says why.
  return found.length > 0 ? found : v4;
}
