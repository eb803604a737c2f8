import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { isAbsolute } from 'node:path';
import type { ClientConfig } from 'pg';
import { badUrl, type ConnectionParameters } from './database-url.js';
import { tlsChoices } from './tls-choices.js';

const DEFAULT_PORT = '5432';

/** Also how long a request waits for a free connection before it gets a 503. */
const DEFAULT_CONNECT_SECONDS = 5;

/** Where builds of psql look for the server's socket when no host is named: Linux packages, and then all others. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

/** One way to reach the database: a host, with TLS or without. */
export type Route = ClientConfig & { enableChannelBinding: boolean; sslnegotiation: string };

/** Every route that the parameters allow, in the order in which psql tries them. */
export function routesOf(parameters: ConnectionParameters): Route[] {
  const [names, addresses, ports] = [parameters.host, parameters.hostaddr, parameters.port].map(
    (list) => list?.split(',') ?? [],
  ) as [string[], string[], string[]];
  const count = Math.max(names.length, addresses.length, 1);
  if ([names, addresses].some(({ length }) => length > 0 && length !== count))
    throw badUrl('needs one "hostaddr" for each host');
  if (ports.length > 1 && ports.length !== count) throw badUrl('needs one port, or one for each host');

  return Array.from({ length: count }).flatMap((_, index) => {
    const port = portOf(ports[ports.length > 1 ? index : 0]);
    const host = [addresses[index], names[index]].find(Boolean) ?? localServer(port);
    // psql uses no TLS on a socket, whatever the mode.
    const choices = isAbsolute(host) ? [false] : tlsChoices(parameters, [names[index]].find(Boolean) ?? host);
    return choices.map((ssl) => ({
      ...sessionOf(parameters),
      host,
      port,
      ssl,
      sslnegotiation: ssl && parameters.sslnegotiation === 'direct' ? 'direct' : 'postgres',
    }));
  });
}

function sessionOf(parameters: ConnectionParameters) {
  const user = parameters.user ?? userInfo().username;
  return {
    user,
    password: parameters.password,
    database: parameters.dbname ?? user,
    options: parameters.options,
    application_name: parameters.application_name ?? parameters.fallback_application_name ?? 'agent-arena',
    connectionTimeoutMillis:
      1000 * Math.max(0, Number(parameters.connect_timeout ?? DEFAULT_CONNECT_SECONDS)),
    keepAlive: Number(parameters.keepalives) !== 0,
    keepAliveInitialDelayMillis: 1000 * Math.max(0, Number(parameters.keepalives_idle ?? 0)),
    enableChannelBinding: parameters.channel_binding !== 'disable',
  };
}

function portOf(text = ''): number {
  const port = Number(text || DEFAULT_PORT);
  if (Number.isInteger(port) && port >= 1 && port <= 65_535) return port;
  throw badUrl('has a port that is no number from 1 to 65535. In a password, write "/" as %2F');
}

function localServer(port: number): string {
  return SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`)) ?? 'localhost';
}
