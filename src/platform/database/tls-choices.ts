import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions, type SecureVersion } from 'node:tls';
import { badUrl, type ConnectionParameters } from './database-url.js';

/** Where psql looks for each file that the URL does not name. */
const USUAL_FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

/** The ways to reach a host that `sslmode` allows, in the order in which psql tries them. False is without TLS. */
export function tlsChoices(parameters: ConnectionParameters, host: string): (ConnectionOptions | false)[] {
  const trustsSystem = parameters.sslrootcert === 'system';
  const mode = parameters.sslmode ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (trustsSystem && mode !== 'verify-full')
    throw badUrl('needs sslmode=verify-full for sslrootcert=system');
  const isOptional = ['disable', 'allow', 'prefer'].includes(mode);
  if (isOptional && parameters.sslnegotiation === 'direct')
    throw badUrl('needs sslmode=require or stronger for sslnegotiation=direct');
  if (mode === 'disable') return [false];

  const ca = trustsSystem ? undefined : readFile(parameters, 'sslrootcert');
  if (mode === 'verify-ca' && !ca) throw badUrl('needs sslrootcert for sslmode=verify-ca');
  const tls: ConnectionOptions = {
    ca,
    crl: ca && readFile(parameters, 'sslcrl'),
    cert: readFile(parameters, 'sslcert'),
    key: readFile(parameters, 'sslkey'),
    passphrase: parameters.sslpassword,
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    // With a root certificate at hand, psql checks against it in every mode.
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    checkServerIdentity: (_, certificate) =>
      mode === 'verify-full' ? checkServerIdentity(host, certificate) : undefined,
  };
  if (!isOptional) return [tls];
  return mode === 'prefer' ? [tls, false] : [false, tls];
}

function readFile(parameters: ConnectionParameters, name: keyof typeof USUAL_FILES): Buffer | undefined {
  const path = parameters[name] ?? join(homedir(), '.postgresql', USUAL_FILES[name]);
  if (!parameters[name] && !existsSync(path)) return undefined;
  try {
    return readFileSync(path);
  } catch (error) {
    throw badUrl(`needs a file for "${name}" that it can read: ${(error as Error).message}`);
  }
}
