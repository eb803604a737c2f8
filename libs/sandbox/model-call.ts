import { MAX_REPLY_LENGTH } from './limits.js';

/** An `error` is shown to the agent, as the rejection of its `tools.llm` call. */
export type ModelReply = { readonly text: string } | { readonly error: string };

/**
 * Answers `tools.llm`. The signal aborts when the agent's wait is over. To give up the decision without
 * blaming the agent, throw: `decide` then rejects with that error.
 */
export type AskModel = (prompt: string, signal: AbortSignal) => Promise<ModelReply>;

export async function askWithin(timeoutMs: number, askModel: AskModel, prompt: string): Promise<ModelReply> {
  const waiting = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<ModelReply>((resolve) => {
    timer = setTimeout(() => {
      resolve({ error: `The model did not answer within the llmTimeoutMs of ${timeoutMs} ms.` });
      waiting.abort();
    }, timeoutMs);
  });
  try {
    const reply = await Promise.race([tooLate, askModel(prompt, waiting.signal)]);
    return 'text' in reply ? { text: reply.text.slice(0, MAX_REPLY_LENGTH) } : { error: reply.error };
  } finally {
    clearTimeout(timer);
  }
}
