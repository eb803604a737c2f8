import type { AskModel, ModelReply } from '#libs/sandbox';
import { SeatPaused } from '../hosted-seats/seat-paused.js';
import type { ModelLine } from '../model-seats/model-calls.js';

/** Serves `tools.llm` for one decision. */
export class LlmTool {
  private readonly calls: Promise<ModelReply>[] = [];
  private pause: SeatPaused | undefined;

  constructor(private readonly model: ModelLine) {}

  readonly ask: AskModel = (prompt, giveUp) => {
    const call = this.call(prompt, giveUp);
    this.calls.push(call);
    return call;
  };

  /** Waits until the calls that the agent gave up on are counted too. Throws `SeatPaused` if one met an outage. */
  async finish(): Promise<void> {
    await Promise.all(this.calls);
    if (this.pause) throw this.pause;
  }

  private async call(prompt: string, giveUp: AbortSignal): Promise<ModelReply> {
    if (this.pause) return { error: this.pause.message };
    try {
      const { text, outage } = await this.model({ user: prompt }, giveUp);
      return outage ? { error: outage.message } : { text };
    } catch (error) {
      if (!(error instanceof SeatPaused)) throw error;
      // The author chose llmTimeoutMs: pausing for one that is too short would never end.
      const wasOwnLimit = giveUp.aborted && error.reason === 'provider-timeout';
      if (!wasOwnLimit) this.pause = error;
      return { error: error.message };
    }
  }
}
