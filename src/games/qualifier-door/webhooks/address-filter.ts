import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** The only IPv6 space that is handed out for use on the internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** What the name `localhost` stands for. */
const LOOPBACK = ['127.0.0.1', '::1'];

/** Which addresses a webhook may be sent to: public ones, and those in the subnets that the operator allows. */
export class AddressFilter {
  private readonly allowed: ReturnType<typeof ipaddr.parseCIDR>[];

  constructor(allowedCidrs: string[]) {
    this.allowed = allowedCidrs.map((cidr) => ipaddr.parseCIDR(cidr));
  }

  permits(text: string): boolean {
    if (isIP(text) === 0) return false;
    // An IPv4 address written as IPv6 is judged as the IPv4 address that it reaches.
    const address = ipaddr.process(text);
    if (this.allowed.some((subnet) => subnet[0].kind() === address.kind() && address.match(subnet)))
      return true;
    return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
  }

  /** Completes "the URL ...", if it can never be called. A name is judged later, by where it then leads. */
  flawOf(text: string): string | undefined {
    if (!URL.canParse(text)) return 'is not an absolute URL';
    const { protocol, username, password, port, hostname } = new URL(text);
    if (protocol !== 'http:' && protocol !== 'https:') return 'must start with https:// or http://';
    if (username || password) return 'must not hold a user name or password; check the signature instead';
    if (port === '0') return 'names port 0';

    const host = hostname.replace(/^\[|\]$/g, '');
    const known = /(^|\.)localhost\.?$/.test(host) ? LOOPBACK : isIP(host) ? [host] : undefined;
    if (!known || known.some((address) => this.permits(address))) return undefined;
    return 'leads to an address that is not public, and not in the WEBHOOK_ALLOWED_CIDRS of this arena';
  }
}
