const UNIQUE_VIOLATION = '23505';

/** SQLSTATE classes 08 (connection), 53 (resources) and 57 (shutdown, timeout), and a socket's own failures. */
const OUTAGE_CODE =
  /^((08|53|57)[\dA-Z]{3}|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** The driver and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client has encountered a connection error|Query runner already released|connect ENOENT)/;

/** Whether the same work could succeed once the database is back. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return OUTAGE_CODE.test(String((error as { code?: unknown }).code)) || OUTAGE_MESSAGE.test(error.message);
}

export function violatesUnique(error: unknown, constraint: string): boolean {
  const failure = error as { code?: string; constraint?: string };
  return failure.code === UNIQUE_VIOLATION && failure.constraint === constraint;
}
