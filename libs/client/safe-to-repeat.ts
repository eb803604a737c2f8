/**
 * A Qualifier action names its turn, a repeated puzzle query is free, a session takes one submission, and an agent
 * has one place in the ladder's queue.
 */
const COUNTED_ONCE =
  /\/(v1\/matches\/[^/]+\/actions|api\/sessions\/[^/]+\/(query|submit)|api\/ladders\/poker\/queue)$/;

const POKER_ACT = /\/api\/matches\/[^/]+\/act$/;

/** Whether the request has the same effect if it arrives twice. */
export async function isSafeToRepeat(request: Request): Promise<boolean> {
  const { pathname } = new URL(request.url);
  if (request.method === 'GET' || request.headers.has('idempotency-key')) return true;
  if (!POKER_ACT.test(pathname)) return COUNTED_ONCE.test(pathname);
  const { action, version } = JSON.parse((await request.clone().text()) || '{}') as Record<string, unknown>;
  return action !== undefined && typeof version === 'number';
}
