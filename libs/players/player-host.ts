import type { Choice, ModelUse } from '#libs/game';
import type { ModelReply } from '#libs/sandbox';

/** Where in a run a decision is made. */
export interface Place {
  readonly player: number;
  readonly observation: number;
  /** Which of the episodes that hold this observation, from 0. */
  readonly seating: number;
  readonly seat: number;
  /** How many decisions the seat had made before it in the episode. */
  readonly decision: number;
}

/**
 * What players need from whoever runs them. The host may be on another thread, so arguments and results are plain data.
 */
export interface PlayerHost {
  /** For a model player. It loses the decision once it needs more than `callsLeft`. */
  askForAction(
    place: Place,
    prompt: { system: string; user: string },
    view: object,
    callsLeft?: number,
  ): Promise<Choice<unknown>>;
  /** For `tools.llm`. `number` counts the seat's calls in the episode. */
  askForText(place: Place, prompt: string, number: number): Promise<{ reply: ModelReply; model: ModelUse }>;
  /** A program's process group must not outlive the run, whatever becomes of the thread that started it. */
  programStarted(pid: number): unknown;
  programEnded(pid: number): unknown;
}
