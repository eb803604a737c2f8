// Asks any server that speaks OpenAI's chat completions, and insists on a usable answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from './run.js';

const REPLIES_PER_QUESTION = 3;
const NO_CREDIT = /insufficient_quota|credit balance/;

interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Question<Answer> {
  instructions: string;
  situation: unknown;
  /** Gives the answer in the model's JSON, or throws an error that tells the model what to mend. */
  read: (reply: Record<string, unknown>) => Answer;
  /** When the answer is of no more use, in milliseconds since 1970. */
  deadline: number;
}

interface Completion {
  /** OpenRouter reports a failure here or in the choice, under status 200. */
  error?: { code?: unknown };
  choices?: {
    message?: { content?: string | null };
    finish_reason?: string | null;
    error?: { code?: unknown };
  }[];
}

interface Reply {
  text: string;
  isCutOff: boolean;
}

/** Asked for until the server refuses it. */
let responseFormat: object | undefined = { type: 'json_object' };

/** The reply, or else the status of the failure that the body reports. */
function replyIn(body: string): Reply | number {
  try {
    const { error, choices } = JSON.parse(body) as Completion;
    const [choice] = choices ?? [];
    const failure = error ?? choice?.error;
    if (failure || choice?.finish_reason === 'error') return Number(failure?.code) || 502;
    const isCutOff = !['stop', 'eos', 'tool_calls'].includes(choice!.finish_reason ?? 'stop');
    return { text: choice!.message!.content ?? '', isCutOff };
  } catch {
    throw new UsageError("The model's server answered, but not with a chat completion. Check LLM_BASE_URL.");
  }
}

/** Waits out a server that is busy or down. Its trouble is never turned into a move: if it lasts, the agent stops. */
async function complete(messages: Message[], deadline: number): Promise<Reply> {
  const { LLM_BASE_URL = '', LLM_API_KEY, LLM_MODEL } = process.env;
  for (;;) {
    const answer = await fetch(`${LLM_BASE_URL.replace(/\/$/, '')}/chat/completions`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(LLM_API_KEY && { authorization: `Bearer ${LLM_API_KEY}` }),
      },
      body: JSON.stringify({ model: LLM_MODEL, messages, response_format: responseFormat }),
      signal: AbortSignal.timeout(Math.max(0, deadline - Date.now())),
    })
      .then(async (response) => ({ response, body: await response.text() }))
      .catch(() => undefined);

    const outcome = answer?.response.ok ? replyIn(answer.body) : answer?.response.status;
    if (typeof outcome === 'object') return outcome;
    if (responseFormat && (outcome === 400 || outcome === 422)) {
      responseFormat = undefined;
      continue;
    }
    // The body is never printed, since some providers quote the key in it.
    if (outcome === 402 || NO_CREDIT.test(answer?.body ?? '')) {
      throw new UsageError("The account at the model's provider has no credit.");
    }
    if (outcome && outcome < 500 && outcome !== 408 && outcome !== 429) {
      throw new UsageError(
        `The model's server answered ${outcome}. Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL.`,
      );
    }
    console.error(outcome ? `The model's server answered ${outcome}.` : 'No answer came from LLM_BASE_URL.');
    const retryAfter = answer?.response.headers.get('retry-after') ?? '1';
    const waitMs = Number(retryAfter) * 1000 || Math.max(1000, Date.parse(retryAfter) - Date.now() || 0);
    if (Date.now() + waitMs >= deadline) {
      throw new UsageError("The model's server gives no reply before the deadline, so the agent stops.");
    }
    await sleep(waitMs);
  }
}

/** After any reasoning, the reply must be one object and nothing else: prose may quote a move only to reject it. */
function objectIn({ text, isCutOff }: Reply): Record<string, unknown> {
  if (isCutOff) throw new Error('Your reply was cut off. Think more briefly.');
  const said = text.replace(/^.*<\/think>/s, '').trim();
  try {
    return { ...(JSON.parse(said.replace(/^```\w*|```$/g, '')) as object) };
  } catch {
    throw new Error('Your reply was not one JSON object and nothing else.');
  }
}

/** Gives nothing if the model's own replies are unusable, so that the caller can still make a safe move. */
export async function ask<Answer>({
  instructions,
  situation,
  read,
  deadline,
}: Question<Answer>): Promise<Answer | undefined> {
  const messages: Message[] = [
    { role: 'system', content: instructions },
    { role: 'user', content: JSON.stringify(situation) },
  ];
  for (let replies = 1; replies <= REPLIES_PER_QUESTION; replies++) {
    const reply = await complete(messages, deadline);
    if (reply.isCutOff && replies === REPLIES_PER_QUESTION) {
      throw new UsageError("The model's replies are cut off. Give its server a higher token limit.");
    }
    try {
      return read(objectIn(reply));
    } catch (error) {
      const complaint = `${(error as Error).message} Reply again, with one JSON object.`;
      const content = reply.isCutOff || !reply.text ? '...' : reply.text;
      messages.push({ role: 'assistant', content }, { role: 'user', content: complaint });
    }
  }
  console.error('The model gave no usable answer, so the agent falls back on a safe one.');
  return undefined;
}
