import type { ModelUse } from '#libs/game';
import type { ModelCall, Unusable } from '#libs/models';

/** A stored format: one model call, and what was made of it. It holds no key and no address. */
export type TranscriptEntry = ModelCall & {
  /**
   * Identifies the call when its decision is played again. Null for a call that interrupted the play, which is never
   * reused.
   */
  readonly key: string | null;
  /** What the reply was read as. Both are null for `tools.llm`, and for a reply that was cut off. */
  readonly action: unknown;
  readonly unusable: Unusable | null;
};

/** Where calls are kept. A call is stored before its answer is used, so none that has finished is paid for twice. */
export interface Transcript<Place> {
  find(key: string): ModelCall | undefined | Promise<ModelCall | undefined>;
  /** `use` is what this call adds. */
  store(place: Place, entry: TranscriptEntry, use: ModelUse): void | Promise<void>;
}
