import type { Random } from '#libs/seeded-random';
import type { ModelUse } from './model-use.js';

/** Why a player lost a decision. It can quote what the player was shown, so it is for the player's owner alone. */
export interface Fault {
  readonly kind: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly traceback?: string;
  /** Set if the player never got as far as a decision. */
  readonly whileLoading?: true;
}

export interface Choice<Action> {
  /** Always legal: the game's fallback when there is a fault. */
  readonly action: Action;
  readonly fault?: Fault;
  /** What the player printed. */
  readonly logs?: readonly string[];
  /** The processor time that its code used. */
  readonly runningMs?: number;
  readonly model?: ModelUse;
}

/** Something that answers views, in one seat for one episode. It shares no memory with any other. */
export interface Player<View = object, Action = unknown> {
  /** If this throws, the episode stops and none of it is scored. */
  decide(view: View, random: Random, observation: number): Choice<Action> | Promise<Choice<Action>>;
  observe?(news: unknown, seat: number): void;
  close?(): void | Promise<void>;
}
