import type { Schemas } from './schemas.js';

/** Each game has its own format of error body. */
type ErrorBody = Schemas['ErrorEnvelope' | 'PokerError' | 'DoorError' | 'QualifierRejection'];

function reasonIn(status: number, body: unknown): { code: string; message: string } {
  const refusal = Object(body) as ErrorBody;
  if ('error' in refusal) {
    const { error, code } = refusal as { error: string | Schemas['DoorError']; code: string };
    return typeof error === 'string' ? { code, message: error } : error;
  }
  if ('code' in refusal) return refusal;
  if ('kind' in refusal) return { code: 'ACTION_REJECTED', message: refusal.message };
  // A proxy in front of the arena may answer in any format.
  return { code: 'UNEXPECTED_ANSWER', message: `The answer had status ${status} and is not the arena's.` };
}

/** A refusal that a play loop cannot get past, such as a wrong key or an illegal move. */
export class ArenaError extends Error {
  override readonly name = 'ArenaError';
  readonly code: string;

  constructor(
    readonly status: number,
    readonly body: unknown,
  ) {
    const { code, message } = reasonIn(status, body);
    super(message);
    this.code = code;
  }
}

interface Answer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

export function dataOf<Data>({ data, error, response }: Answer<Data>): Data {
  if (!response.ok) throw new ArenaError(response.status, error);
  return data!;
}

export const isRefusal = ({ error, response }: Answer<unknown>, ...codes: string[]): boolean =>
  !response.ok && codes.includes(reasonIn(response.status, error).code);
