export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'gone'
  | 'too-large'
  | 'headers-too-large'
  | 'unsupported-type'
  | 'over-limit'
  | 'unavailable';

interface RefusalExtras {
  /** For programs. The door's error body has no room for it. */
  details?: object;
  retryAfterSeconds?: number;
}

/**
 * A refused request, with a stable code for programs and a sentence that names the cause. Throwing one rolls back the
 * transaction around it. The HTTP layer picks the status and the error body.
 */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    message: string,
    readonly extras: RefusalExtras = {},
  ) {
    super(message);
  }
}
