import { type Failure, failureOf } from './calling/failure.js';
import type { ModelCall, Prompt, Reply } from './calling/model-call.js';
import type { AnswerForm, Unusable } from './reading/answer-form.js';
import { readAnswer } from './reading/read-answer.js';

const MOST_UNUSABLE_REPLIES = 2;
export const MOST_CUT_OFF_REPLIES = 3;

const CUT_OFF_NOTES: Record<Exclude<Reply['finishReason'], 'stop'>, string> = {
  length: "at the token limit; raise the profile's maxOutputTokens or the server's context length",
  'content-filter': "by the provider's content filter",
  other: 'for a reason that the provider does not explain',
};

/** If this throws, no more is asked and the error is passed on. */
export type MakeCall = (prompt: Prompt) => Promise<ModelCall>;

export type Asked<Answer> = {
  readonly calls: readonly ModelCall[];
  /** Complete replies that held no answer. If the outcome is `answered`, asking again mended them. */
  readonly unusableReplies: number;
} & (
  | { readonly outcome: 'answered'; readonly answer: Answer }
  /** The model is at fault. */
  | { readonly outcome: 'unusable'; readonly unusable: Unusable }
  /** The model is not at fault, so no move may be played or scored for it. */
  | { readonly outcome: 'failed'; readonly failure: Failure }
);

/**
 * Asks until a reply holds one usable answer. A reply that was cut off is never read, and is not held against the model.
 * The prompts depend only on the replies, so stored calls can be replayed through `makeCall`.
 */
export async function askForAnswer<Answer>(
  makeCall: MakeCall,
  { system, user }: Omit<Prompt, 'schema'>,
  form: AnswerForm<Answer>,
): Promise<Asked<Answer>> {
  const calls: ModelCall[] = [];
  let [unusableReplies, cutOffReplies] = [0, 0];
  // It says what was wrong without quoting the reply, which could be of any length.
  let complaint = '';
  for (;;) {
    const call = await makeCall({ system, user: user + complaint, schema: form.schema });
    calls.push(call);
    if (call.failure) return { outcome: 'failed', failure: call.failure, calls, unusableReplies };

    const { text, finishReason } = call.reply;
    if (finishReason !== 'stop') {
      complaint = '\n\nYour last reply was cut off before its end. Think briefly, and answer again.';
      if (++cutOffReplies < MOST_CUT_OFF_REPLIES) continue;
      const failure = failureOf('cut-off', `${cutOffReplies} times, ${CUT_OFF_NOTES[finishReason]}`);
      return { outcome: 'failed', failure, calls, unusableReplies };
    }

    const reading = readAnswer(text, form);
    if (reading.ok) return { outcome: 'answered', answer: reading.answer, calls, unusableReplies };
    const { unusable } = reading;
    if (++unusableReplies === MOST_UNUSABLE_REPLIES)
      return { outcome: 'unusable', unusable, calls, unusableReplies };
    complaint = `\n\nYour last reply could not be used. ${unusable.message} Answer again.`;
  }
}
