import { Injectable } from '@nestjs/common';
import type { Choice } from '#libs/game';
import { checkOrFold, type Move } from '#libs/holdem';
import { poker } from '#libs/holdem-game';
import { NO_NOTES, notesAfter, promptFor } from '#libs/holdem-prompts';
import { ModelAsker, type TranscriptEntry } from '#libs/model-players';
import { statedLimitsOf } from '#libs/players';
import type { ModelReply } from '#libs/sandbox';
import { ModelCalls } from '../../../players/models/model-calls.js';
import { Transcripts } from '../../../players/transcripts/transcripts.js';
import { playQuickTurns } from '../match/built-in-turns.js';
import type { Match } from '../match/match.js';
import { HandLog } from '../storage/hand-log.js';
import { turnView } from '../views/seat-view.js';
import type { HostedSeat } from './hosted-seat.js';
import { countDecision, type HostedState } from './hosted-state.js';

/** Where in a live match a call was made. Its key starts with the hand's number, by which a hand's calls are found. */
export interface LiveCallPlace {
  readonly game: string;
  readonly player: string;
  readonly seat: number;
  readonly handNumber: number;
  /** The decision's place among the hand's actions, from 0. */
  readonly actionIndex: number;
  readonly decision: number;
}

class CallsUsedUp extends Error {}

/** Calls models for the seat to act. It holds no thread, and throws `PlayPaused` or `PlayFailed` for a provider's trouble. */
@Injectable()
export class ModelTurns {
  constructor(
    private readonly modelCalls: ModelCalls,
    private readonly transcripts: Transcripts,
    private readonly handLog: HandLog,
  ) {}

  /** Plays one decision of a preset, and the quick turns after it. `seats` are all of the match's hosted seats. */
  async play(match: Match, seat: HostedSeat, seats: readonly HostedSeat[]): Promise<void> {
    await this.takeNotes(match, seats);
    const { handNumber } = turnView(match);
    const choice = await this.decide(match, seat);
    seat.lines.push(...countDecision(seat.state, handNumber, choice));
    match.playDecided(choice.action as Move);
    playQuickTurns(match);
  }

  /** For code that waits in `tools.llm`. */
  async repliesFor(match: Match, seat: HostedSeat): Promise<ModelReply[]> {
    const { waiting, llmCalls } = seat.state.agent!;
    const { asker, place } = this.askerFor(match, seat, statedLimitsOf(match.setup.agentLimits).llmTimeoutMs);
    const asking = waiting!.prompts.map((prompt, index) =>
      asker.askForText(prompt, { id: `${place.handNumber}/llm/${llmCalls}/${index}`, place }),
    );
    // Every call that is under way is paid for, so all must be stored before one's failure is thrown.
    await Promise.allSettled(asking);
    return (await Promise.all(asking)).map(({ reply }) => reply);
  }

  private async decide(match: Match, seat: HostedSeat): Promise<Choice<unknown>> {
    const { state } = seat;
    const view = turnView(match);
    const { llmTimeoutMs, llmMaxCalls = Infinity } = statedLimitsOf(match.setup.agentLimits);
    // A call that failed at the provider is not counted for the seat. One that the match's own time limit cut short is
    // counted.
    const requireCallLeft = () => {
      const used = state.model.calls - state.model.failedCalls + (state.faults['provider-timeout'] ?? 0);
      if (used >= llmMaxCalls) throw new CallsUsedUp();
    };
    const { asker, place } = this.askerFor(match, seat, llmTimeoutMs, requireCallLeft);
    const prompt = promptFor(match.setup.seats[seat.seat]!.preset!, view, state.notes);
    try {
      return await asker.askForAction(poker, view, prompt, {
        id: `${place.handNumber}/${state.decisions}`,
        place,
      });
    } catch (error) {
      if (!(error instanceof CallsUsedUp)) throw error;
      const fault = { kind: 'budget', message: `The llmMaxCalls of ${llmMaxCalls} are used up.` };
      return { action: checkOrFold(view.legalActions), fault };
    }
  }

  private askerFor(match: Match, { seat, state }: HostedSeat, timeoutMs?: number, beforeCall?: () => void) {
    const { name, model } = match.setup.seats[seat]!;
    const part = { matchId: match.id, part: seat };
    const access = this.modelCalls.accessTo(model, { caller: match.setup.creator, timeoutMs });
    const asker = new ModelAsker<object>(
      {
        ...access,
        call(prompt) {
          beforeCall?.();
          return access.call(prompt);
        },
      },
      {
        find: async (key) => {
          const entry = await this.transcripts.find(part, key);
          if (entry) countCall(state, entry);
          return entry;
        },
        store: async (place, entry) => {
          await this.transcripts.add(part, place, entry);
          countCall(state, entry);
        },
      },
    );
    const { handNumber, actions } = turnView(match);
    const place: LiveCallPlace = {
      game: poker.name,
      player: name,
      seat,
      handNumber,
      actionIndex: actions.length,
      decision: state.decisions,
    };
    return { asker, place };
  }

  private async takeNotes(match: Match, seats: readonly HostedSeat[]): Promise<void> {
    const takers = seats.filter(({ seat }) => match.setup.seats[seat]!.preset === 'llm-memory');
    if (takers.length === 0) return;
    for await (const hands of this.handLog.pages(match, match.state.observedHands + 1)) {
      for (const hand of hands) {
        for (const { state } of takers) state.notes = notesAfter(state.notes ?? NO_NOTES, hand);
        match.state.observedHands = hand.handNumber;
      }
    }
  }
}

/** Each call is counted once, although a decision that was interrupted finds its calls again. */
function countCall(
  state: HostedState,
  { key, reply, unusable, latencyMs, tokens, costUsd }: TranscriptEntry,
): void {
  if (key !== null && state.counted?.includes(key)) return;
  if (key !== null) (state.counted ??= []).push(key);
  const usage = state.model;
  usage.calls++;
  usage.latencyMs += latencyMs;
  if (!reply) {
    usage.failedCalls++;
    return;
  }
  if (unusable) usage.unusableReplies++;
  usage.inputTokens += tokens?.input ?? 0;
  usage.outputTokens += tokens?.output ?? 0;
  usage.costUsd = usage.costUsd === null || costUsd === null ? null : usage.costUsd + costUsd;
}
