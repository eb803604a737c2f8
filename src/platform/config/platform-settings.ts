import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import {
  anyText,
  commaList,
  integerBetween,
  numberBetween,
  oneOf,
  setting,
  urlWithScheme,
} from './setting.js';

const proxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const error = 'must be a number of proxy hops, or addresses and subnets separated by commas';
const proxyList = commaList.refine((list) => list.every((item) => proxyAddress.safeParse(item).success), {
  error,
});

// "true" is refused on purpose: believing every proxy lets a client choose its own address.
const trustedProxies = z.union([integerBetween(0, 10), proxyList], { error });

// PostgreSQL's URLs go beyond what `URL` parses: they may have several hosts, or none.
const postgresUrl = anyText.regex(/^postgres(ql)?:\/\//, {
  error: 'must be a URL that starts with postgres:// or postgresql://',
});

export class PlatformSettings {
  readonly port = setting('PORT', integerBetween(1, 65_535).default(3000));
  readonly host = setting('HOST', anyText.default('127.0.0.1'));

  /** Where users reach the arena, without a closing slash. */
  readonly publicUrl = setting(
    'PUBLIC_URL',
    urlWithScheme('http', 'https').default(localUrl(this.host, this.port)),
  ).replace(/\/$/, '');

  readonly dataDir = resolve(setting('DATA_DIR', anyText.default('.data')));
  readonly embeddedDatabase = setting('EMBEDDED_DB', oneOf('postgres', 'pglite').optional());
  readonly databaseUrl = setting('DATABASE_URL', postgresUrl.optional());
  readonly databasePoolSize = setting('DATABASE_POOL_SIZE', integerBetween(2, 500).default(16));
  readonly redisUrl = setting('REDIS_URL', urlWithScheme('redis', 'rediss').optional());
  readonly limitsApply = setting('RATE_LIMITS', oneOf('on', 'off').default('on')) === 'on';
  readonly trustedProxies = setting('TRUST_PROXY', trustedProxies.optional());

  /** How long finished practice play and spent rows are kept. Unset keeps them for ever. */
  readonly retentionDays = setting('RETENTION_DAYS', numberBetween(0, 36_500).optional());

  readonly logLevel = setting('LOG_LEVEL', oneOf('debug', 'info', 'warn', 'error').default('info'));
}

function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
