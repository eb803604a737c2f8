// Asks any server that speaks OpenAI's chat completions, and insists on a usable answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from './run.js';

const CALLS_PER_QUESTION = 3;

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

function contentOf(completion: string): string {
  try {
    const { choices } = JSON.parse(completion) as { choices: { message: { content: string | null } }[] };
    return choices[0]?.message.content ?? '';
  } catch {
    throw new UsageError("The model's server answered, but not with a chat completion. Check LLM_BASE_URL.");
  }
}

/** Gives nothing if the server is busy, down or too slow. Any other refusal would only come again. */
async function complete(messages: Message[], deadline: number): Promise<string | undefined> {
  const { LLM_BASE_URL = '', LLM_API_KEY, LLM_MODEL } = process.env;
  const timeLeft = () => Math.max(0, deadline - Date.now());
  const answer = await fetch(`${LLM_BASE_URL.replace(/\/$/, '')}/chat/completions`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(LLM_API_KEY && { authorization: `Bearer ${LLM_API_KEY}` }),
    },
    body: JSON.stringify({ model: LLM_MODEL, messages }),
    signal: AbortSignal.timeout(timeLeft()),
  })
    .then(async (response) => ({ response, text: await response.text() }))
    .catch(() => undefined);

  if (answer?.response.ok) return contentOf(answer.text);
  const status = answer?.response.status;
  // The body is left out, since some providers quote the key in it.
  if (status && status < 500 && status !== 429) {
    throw new UsageError(
      `The model's server answered ${status}. Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL.`,
    );
  }
  console.error(status ? `The model's server answered ${status}.` : 'No answer came from LLM_BASE_URL.');
  const seconds = Number(answer?.response.headers.get('retry-after') ?? 1);
  await sleep(Math.min(seconds >= 0 ? seconds * 1000 : 1000, timeLeft()));
  return undefined;
}

/** Models think aloud and wrap their JSON in fences. */
function objectIn(reply: string): Record<string, unknown> {
  const said = reply.replace(/^.*<\/think>/s, '');
  return JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1)) as Record<string, unknown>;
}

/** Gives nothing if the calls or the time run out, so that the caller can still make a safe move. */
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
  for (let calls = 0; calls < CALLS_PER_QUESTION && Date.now() < deadline; calls++) {
    const reply = await complete(messages, deadline);
    if (reply === undefined) continue;
    try {
      return read(objectIn(reply));
    } catch (error) {
      const complaint = `${(error as Error).message} Reply again, with one JSON object.`;
      messages.push({ role: 'assistant', content: reply }, { role: 'user', content: complaint });
    }
  }
  console.error('The model gave no usable answer, so the agent falls back on a safe one.');
  return undefined;
}
