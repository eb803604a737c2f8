import { createHash } from 'node:crypto';
import { addModelUse, type Choice, type Game, type ModelUse, NO_MODEL_USE, readingOf } from '#libs/game';
import {
  type AnswerForm,
  askForAnswer,
  type ModelCall,
  MOST_CUT_OFF_REPLIES,
  type Prompt,
  readAnswer,
} from '#libs/models';
import { MAX_REPLY_LENGTH, type ModelReply } from '#libs/sandbox';
import { interruptionFor } from './provider-trouble.js';
import type { Transcript } from './transcript.js';

/** How one player calls its model. */
export interface ModelAccess {
  /** May throw `PlayPaused` or `PlayFailed`, such as for a budget. */
  call(prompt: Prompt): Promise<ModelCall>;
  /** A time limit that the player's owner chose. Running out of it is the player's fault, and does not pause play. */
  readonly ownTimeoutMs?: number;
}

/** `id` is the same whenever this question is played again, and `place` goes into the transcript. */
export interface Occasion<Place> {
  readonly id: string;
  readonly place: Place;
}

/** How a reply is read, and what came before it in the same decision. */
interface Reading {
  readonly form?: AnswerForm<unknown>;
  readonly unusableBefore: number;
  /** If true, another cut-off reply stops the play. */
  readonly isLastChance?: boolean;
}

class CallsUsedUp extends Error {}

const wasCutOff = ({ reply }: ModelCall) => reply !== null && reply.finishReason !== 'stop';

/** Asks one player's model, through a transcript. Both methods throw `PlayPaused` or `PlayFailed` for a provider's trouble. */
export class ModelAsker<Place> {
  constructor(
    private readonly access: ModelAccess,
    private readonly transcript: Transcript<Place>,
  ) {}

  async askForAction(
    game: Game,
    view: object,
    prompt: Prompt,
    occasion: Occasion<Place>,
    callsLeft = Infinity,
  ): Promise<Choice<unknown>> {
    const form = game.prompts.form?.(view) ?? plainForm(game, view);
    let model = NO_MODEL_USE;
    const earlier: ModelCall[] = [];
    const makeCall = async (asking: Prompt) => {
      if (earlier.length >= callsLeft) throw new CallsUsedUp();
      const isLastChance = earlier.filter(wasCutOff).length === MOST_CUT_OFF_REPLIES - 1;
      const reading = { form, unusableBefore: model.unusableReplies, isLastChance };
      const { call, use } = await this.call(
        asking,
        `${occasion.id}/${earlier.length}`,
        occasion.place,
        reading,
      );
      earlier.push(call);
      model = addModelUse(model, use);
      return call;
    };
    const asked = await askForAnswer(makeCall, prompt, form).catch((error: unknown) => {
      if (!(error instanceof CallsUsedUp)) throw error;
      return undefined;
    });
    const lost = (kind: string, message: string) => ({
      action: game.fallback(view),
      fault: { kind, message },
      model,
    });
    if (!asked) return lost('budget', 'The llmMaxCalls of the episode are used up.');
    if (asked.outcome === 'answered') return { action: asked.answer, model };
    if (asked.outcome === 'unusable') {
      return lost('unusable-reply', `The model's reply was unusable. ${asked.unusable.message}`);
    }
    if (this.wasTooSlow(asked.calls.at(-1)!)) return lost('provider-timeout', this.tooSlowMessage);
    throw interruptionFor(asked.failure);
  }

  /** Answers `tools.llm`. The code is told only of failures that its own prompt or limits caused. */
  async askForText(text: string, occasion: Occasion<Place>): Promise<{ reply: ModelReply; model: ModelUse }> {
    if (text.trim() === '') return { reply: { error: 'The prompt is empty.' }, model: NO_MODEL_USE };
    const { call, use: model } = await this.call({ user: text }, occasion.id, occasion.place);
    const { reply, failure } = call;
    if (reply?.finishReason === 'stop')
      return { reply: { text: reply.text.slice(0, MAX_REPLY_LENGTH) }, model };
    if (reply) return { reply: { error: `The model's reply was cut off (${reply.finishReason}).` }, model };
    if (this.wasTooSlow(call)) return { reply: { error: this.tooSlowMessage }, model };
    if (failure.kind === 'prompt-refused') return { reply: { error: failure.message }, model };
    throw interruptionFor(failure);
  }

  private async call(
    prompt: Prompt,
    id: string,
    place: Place,
    { form, unusableBefore, isLastChance }: Reading = { unusableBefore: 0 },
  ) {
    const digest = createHash('sha256')
      .update(JSON.stringify([prompt.system, prompt.user]))
      .digest('base64url');
    const key = `${id}/${digest.slice(0, 16)}`;
    const stored = await this.transcript.find(key);
    const call = stored ?? (await this.access.call(prompt));
    const reading =
      form && call.reply?.finishReason === 'stop' ? readAnswer(call.reply.text, form) : undefined;
    const use: ModelUse = {
      calls: call.reply ? 1 : 0,
      unusableReplies: reading?.ok === false ? 1 : 0,
      mendedReplies: reading?.ok ? unusableBefore : 0,
      inputTokens: call.tokens?.input ?? 0,
      outputTokens: call.tokens?.output ?? 0,
      costUsd: call.reply ? call.costUsd : 0,
    };
    if (!stored) {
      // A call that stopped the play is made again when play resumes, since the cause may have been fixed.
      const isPartOfPlay = call.reply
        ? !(isLastChance && wasCutOff(call))
        : this.wasTooSlow(call) || (!form && call.failure.kind === 'prompt-refused');
      const read = {
        action: reading?.ok ? reading.answer : null,
        unusable: reading?.ok === false ? reading.unusable : null,
      };
      await this.transcript.store(place, { ...call, ...read, key: isPartOfPlay ? key : null }, use);
    }
    return { call, use };
  }

  private wasTooSlow({ failure }: ModelCall): boolean {
    return failure?.kind === 'timeout' && this.access.ownTimeoutMs !== undefined;
  }

  private get tooSlowMessage(): string {
    return `The model did not answer within the llmTimeoutMs of ${this.access.ownTimeoutMs!} ms.`;
  }
}

/** A model's answer is held to the same rules as code's. */
function plainForm(game: Game, view: object): AnswerForm<unknown> {
  return {
    schema: game.answer.schema,
    keys: game.answer.keys,
    read: (fields) => readingOf(game.read(fields, view)),
  };
}
