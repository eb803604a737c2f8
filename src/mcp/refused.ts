import { ArenaError } from '#libs/client';

interface RestAnswer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** A route's refusal, in one shape for all three games. */
export interface ToolRefusal {
  status: number;
  code: string;
  message: string;
  details?: unknown;
  retryAfterSeconds?: number;
}

export class Refused extends Error {
  constructor(readonly refusal: ToolRefusal) {
    super(refusal.message);
  }
}

export function refusalIn({ error, response }: RestAnswer<unknown>): ToolRefusal | undefined {
  if (response.ok) return undefined;
  const { status, code, message } = new ArenaError(response.status, error);
  const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
  return { status, code, message, details: detailsIn(Object(error) as object), retryAfterSeconds };
}

export function dataOf<Data>(answer: RestAnswer<Data>): Data {
  const refusal = refusalIn(answer);
  if (refusal) throw new Refused(refusal);
  return answer.data!;
}

/** The puzzles nest their details. The other games put them beside the message. */
function detailsIn(body: { error?: string | { details?: unknown } }): unknown {
  if (typeof body.error === 'object') return body.error.details;
  const others = Object.entries(body).filter(([name]) => !['error', 'code', 'message'].includes(name));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}
