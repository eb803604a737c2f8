import type { OutageKind } from '../hosted-seats/hosted-state.js';

export interface Question {
  readonly system?: string;
  readonly user: string;
}

/** The message is ours and may be shown to a seat's owner. A provider's own can quote its key or its address. */
export interface Outage {
  readonly kind: OutageKind;
  readonly message: string;
}

export interface ProviderFailure extends Outage {
  /** The provider was busy, down or out of reach, so it has charged nothing. */
  readonly isPassing: boolean;
}

export type Completion =
  | { readonly text: string; readonly inputTokens: number; readonly outputTokens: number }
  | { readonly failure: ProviderFailure };
