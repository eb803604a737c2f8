const TEMPORARY = {
  'rate-limit': 'The model provider is limiting the rate of calls',
  unavailable: 'The model provider is not available',
  timeout: 'The model provider did not answer in time',
};

const LASTING = {
  'bad-key': 'The model provider refused the API key',
  'no-credit': 'The account at the model provider has no credit or quota',
  'unknown-model': 'The model provider does not know this model, or the address is wrong',
  'prompt-refused': 'The model provider refused the prompt, for its length or its content',
  'bad-request': 'The model provider refused the request',
  'bad-response': 'The model provider gave an answer that does not follow its protocol',
  'cut-off': "The model's replies were cut off",
};

export type FailureKind = keyof typeof TEMPORARY | keyof typeof LASTING;

/** Why there is no reply to read. It says nothing of how well a model plays. */
export interface Failure {
  readonly kind: FailureKind;
  /** Whether the same call may succeed later, with nothing changed. */
  readonly isTemporary: boolean;
  /** We write this message, so anyone may see it. A provider's own message can quote the key or the account. */
  readonly message: string;
  /** How long the provider asked us to wait. */
  readonly retryAfterMs: number | null;
}

export function failureOf(kind: FailureKind, note?: string, retryAfterMs: number | null = null): Failure {
  const message = `${{ ...TEMPORARY, ...LASTING }[kind]}${note ? ` (${note})` : ''}.`;
  return { kind, isTemporary: kind in TEMPORARY, message, retryAfterMs };
}
