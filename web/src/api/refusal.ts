interface Reason {
  code: string;
  message: string;
}

/** The three contracts each write a failure in their own way. */
type ErrorBody = Reason | { error: Reason } | { error: string; code: string };

/** An answer of 400 or above. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }

  static async from(response: Response): Promise<Refusal> {
    // A proxy in front of the arena answers in HTML.
    const body = (await response.json().catch(() => null)) as ErrorBody | null;
    if (!body) return new Refusal(response.status, `The arena answered ${response.status}.`);
    const { message, code } = reasonIn(body);
    return new Refusal(response.status, message, code);
  }
}

function reasonIn(body: ErrorBody): Reason {
  if (!('error' in body)) return body;
  return 'code' in body ? { code: body.code, message: body.error } : body.error;
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : 'The arena cannot be reached. Check your connection.';
}

export const needsSignIn = (error: unknown) => error instanceof Refusal && error.code === 'SIGN_IN_REQUIRED';

/** Whether asking again would only get the same answer. */
export function isFinal(error: unknown): boolean {
  return error instanceof Refusal && error.status < 500 && error.status !== 429;
}
