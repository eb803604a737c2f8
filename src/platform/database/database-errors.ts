import pg from 'pg';
import { SetupError } from '../config/setup-error.js';

const UNIQUE_VIOLATION = '23505';

/**
 * Classes 08 (connection), 53 (resources) and 57 (shutdown); a server that a failover left read-only; and too long a
 * wait in a transaction or for a lock.
 */
const OUTAGE_STATE = /^((08|53|57)[\dA-Z]{3}|25006|25P03|55P03)$/;

const SOCKET_FAILURE = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;

/** The driver and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|Query runner already released|connect ENOENT|timeout expired|Client network socket disconnected)/;

/** Whether the same work could succeed once the database is back. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = String((error as { code?: unknown }).code);
  return OUTAGE_STATE.test(code) || SOCKET_FAILURE.test(code) || OUTAGE_MESSAGE.test(error.message);
}

/**
 * Whether the server itself refused a statement, so that none of it is stored. After a lost connection, that is
 * unknown.
 */
export function wasRejected(error: unknown): boolean {
  return error instanceof pg.DatabaseError && !isDatabaseOutage(error);
}

export function violatesUnique(error: unknown, constraint: string): boolean {
  const failure = error as { code?: string; constraint?: string };
  return failure.code === UNIQUE_VIOLATION && failure.constraint === constraint;
}

/** Gives the reason for each way that was tried. The driver's messages hold no password. */
export function cannotConnect(...errors: unknown[]): SetupError {
  const reasons = (errors as NodeJS.ErrnoException[]).map(
    ({ message, code }) => message || (code ?? 'no answer'),
  );
  return new SetupError(`Cannot connect to the database (DATABASE_URL): ${[...new Set(reasons)].join('; ')}`);
}
