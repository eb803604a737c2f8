import { SetupError } from '../config/setup-error.js';

/** PostgreSQL's connection parameters that the arena honours, with the variable that stands in for each. */
const HONOURED = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  fallback_application_name: null,
  connect_timeout: 'PGCONNECT_TIMEOUT',
  keepalives: null,
  keepalives_idle: null,
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  channel_binding: 'PGCHANNELBINDING',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcrl: 'PGSSLCRL',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: null,
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
  // These are honoured only in the values that ask for what the driver does anyway.
  client_encoding: null,
  gssencmode: 'PGGSSENCMODE',
  load_balance_hosts: null,
  sslcompression: null,
  sslsni: null,
} as const;

type Name = keyof typeof HONOURED;

export type ConnectionParameters = Partial<Record<Name, string>>;

const TLS_VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];

const CHOICES: Partial<Record<Name, string[]>> = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
  sslnegotiation: ['postgres', 'direct'],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
  channel_binding: ['disable', 'prefer', 'require'],
  target_session_attrs: ['any', 'read-write', 'primary'],
  client_encoding: ['UTF8', 'utf8', 'UTF-8', 'utf-8', 'auto'],
  gssencmode: ['disable', 'prefer'],
  load_balance_hosts: ['disable'],
  sslcompression: ['0'],
  sslsni: ['1'],
};

const WHOLE_NUMBERS: Name[] = ['connect_timeout', 'keepalives', 'keepalives_idle'];

const URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:@/]*)(?::([^@/]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:[]*))(?::(.*))?$/s;

export const badUrl = (flaw: string) => new SetupError(`The setting DATABASE_URL ${flaw}.`);

/**
 * Reads a URL as psql does. The driver's own parser takes one host only, reads "+" as a space, gives `sslmode` other
 * meanings and passes over what it does not know.
 */
export function readDatabaseUrl(url: string, environment = process.env): ConnectionParameters {
  const written = parametersIn(url);
  for (const name of written.keys()) {
    // After a password with a bare "?" in it, what looks like a name may be part of the secret.
    const shown = /^\w+$/.test(name) ? `the parameter "${name}"` : 'a parameter';
    if (!Object.hasOwn(HONOURED, name)) throw badUrl(`has ${shown}, which the arena cannot honour`);
  }
  const parameters: ConnectionParameters = {};
  for (const [name, variable] of Object.entries(HONOURED) as [Name, string | null][]) {
    const value = written.get(name) ?? (variable && environment[variable]);
    if (!value) continue;
    const choices = CHOICES[name];
    if (choices && !choices.includes(value))
      throw badUrl(`has a value of "${name}" that the arena cannot honour. It takes ${choices.join(', ')}`);
    if (WHOLE_NUMBERS.includes(name) && !/^-?\d+$/.test(value))
      throw badUrl(`needs a whole number for "${name}"`);
    parameters[name] = value;
  }
  return parameters;
}

function parametersIn(url: string): Map<string, string> {
  const [, user, password, servers, dbname, query] = URL_PARTS.exec(url) ?? [];
  const addresses = (servers ?? '[').split(',').map((server) => {
    const parts = HOST_AND_PORT.exec(server);
    if (!parts) throw badUrl('is not a PostgreSQL URL');
    return { host: parts[1] ?? parts[2], port: parts[3] };
  });
  const host = addresses.map((address) => address.host).join(',');
  const port = addresses.map((address) => address.port).join(',');

  const written = new Map<string, string>();
  for (const [name, value] of Object.entries({ user, password, host, port, dbname })) {
    if (value) written.set(name, decode(value));
  }
  for (const pair of query?.split('&').filter(Boolean) ?? []) {
    const [name, value, ...rest] = pair.split('=').map(decode);
    if (value === undefined) throw badUrl('has a parameter without "="');
    if ((name === 'ssl' && value === 'true') || (name === 'requiressl' && value === '1'))
      written.set('sslmode', 'require');
    else written.set(name!, [value, ...rest].join('='));
  }
  return written;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badUrl('has a "%" that starts no character. Write a percent sign as %25');
  }
}
