import { checkOrFold, type PublicHand, type TurnView } from '#libs/holdem';
import { moveForm, NO_NOTES, notesAfter, type Preset, promptFor } from '#libs/holdem-prompts';
import { askForAnswer, type MakeCall } from '#libs/models';
import type { HostedState, SeatFault } from '../hosted-seats/hosted-state.js';
import type { Played, SeatPlayer } from '../hosted-seats/seat-player.js';
import type { SeatModel } from './model-calls.js';
import { interruptionFor, tooSlowMessage } from './model-trouble.js';

class CallsUsedUp extends Error {}

export class PresetPlayer implements SeatPlayer {
  constructor(
    private readonly preset: Preset,
    private readonly model: SeatModel,
    private readonly state: HostedState,
    private readonly maxCalls = Infinity,
  ) {}

  async play(view: TurnView): Promise<Played> {
    const lost = (fault: SeatFault): Played => ({ move: checkOrFold(view.legalActions), fault, logs: [] });
    try {
      const asked = await askForAnswer(
        this.call,
        promptFor(this.preset, view, this.state.notes),
        moveForm(view),
      );
      this.state.model.unusableReplies += asked.unusableReplies;
      if (asked.outcome === 'answered') return { move: asked.answer, logs: [] };
      if (asked.outcome === 'unusable') {
        return lost({
          kind: 'unusable-reply',
          message: `The model's reply was unusable. ${asked.unusable.message}`,
        });
      }
      const { ownTimeoutMs } = this.model;
      if (asked.failure.kind !== 'timeout' || ownTimeoutMs === undefined)
        throw interruptionFor(asked.failure);
      return lost({ kind: 'provider-timeout', message: tooSlowMessage(ownTimeoutMs) });
    } catch (error) {
      if (!(error instanceof CallsUsedUp)) throw error;
      return lost({ kind: 'budget', message: `The llmMaxCalls of ${this.maxCalls} are used up.` });
    }
  }

  observe(hand: PublicHand): void {
    if (this.preset === 'llm-memory') this.state.notes = notesAfter(this.state.notes ?? NO_NOTES, hand);
  }

  /** A call that the provider failed is not one of the seat's. One that the match's own time cut short is. */
  private readonly call: MakeCall = (prompt) => {
    const { model, faults } = this.state;
    const used = model.calls - model.failedCalls + (faults['provider-timeout'] ?? 0);
    if (used >= this.maxCalls) throw new CallsUsedUp();
    return this.model.call(prompt);
  };
}
