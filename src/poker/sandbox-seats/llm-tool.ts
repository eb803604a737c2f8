import type { AskModel, ModelReply } from '#libs/sandbox';
import type { SeatModel } from '../model-seats/model-calls.js';
import { interruptionFor, tooSlowMessage } from '../model-seats/model-trouble.js';

/** Serves `tools.llm` for one decision. The agent hears only of what its own prompt or limits caused. */
export class LlmTool {
  private interruption: Error | undefined;

  constructor(private readonly model: SeatModel) {}

  /** It never rejects, so that the decision runs to its end and its time is charged. */
  readonly ask: AskModel = async (prompt) => {
    try {
      if (!this.interruption) return await this.call(prompt);
    } catch (error) {
      this.interruption ??= error as Error;
    }
    return { error: this.interruption.message };
  };

  /** Throws `SeatPaused` or `SeatFailed` if a call met the provider's trouble, which voids the decision. */
  finish(): void {
    if (this.interruption) throw this.interruption;
  }

  private async call(prompt: string): Promise<ModelReply> {
    if (prompt.trim() === '') return { error: 'The prompt is empty.' };
    const { reply, failure } = await this.model.call({ user: prompt });
    if (reply?.finishReason === 'stop') return { text: reply.text };
    if (reply) return { error: `The model's reply was cut off (${reply.finishReason}).` };
    const { ownTimeoutMs } = this.model;
    if (failure.kind === 'timeout' && ownTimeoutMs !== undefined)
      return { error: tooSlowMessage(ownTimeoutMs) };
    if (failure.kind === 'prompt-refused') return { error: failure.message };
    throw interruptionFor(failure);
  }
}
