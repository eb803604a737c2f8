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
  ) {
    super(message);
  }

  static async from(response: Response): Promise<Refusal> {
    // A proxy in front of the arena answers in HTML.
    const body = (await response.json().catch(() => null)) as ErrorBody | null;
    return new Refusal(response.status, body ? messageIn(body) : `The arena answered ${response.status}.`);
  }
}

function messageIn(body: ErrorBody): string {
  if (!('error' in body)) return body.message;
  return typeof body.error === 'string' ? body.error : body.error.message;
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : 'The arena cannot be reached. Check your connection.';
}

/** Whether asking again would only get the same answer. */
export function isFinal(error: unknown): boolean {
  return error instanceof Refusal && error.status < 500 && error.status !== 429;
}
