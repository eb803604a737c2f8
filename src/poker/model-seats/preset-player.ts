import { checkOrFold, type PublicHand, type TurnView } from '#libs/holdem';
import { NO_NOTES, notesAfter, type Preset, promptFor, readReply, retryPrompt } from '#libs/holdem-prompts';
import type { HostedState, SeatFault } from '../hosted-seats/hosted-state.js';
import type { Played, SeatPlayer } from '../hosted-seats/seat-player.js';
import type { ModelLine } from './model-calls.js';

const TRIES = 2;

export class PresetPlayer implements SeatPlayer {
  constructor(
    private readonly preset: Preset,
    private readonly model: ModelLine,
    private readonly state: HostedState,
  ) {}

  async play(view: TurnView): Promise<Played> {
    const lost = (fault: SeatFault): Played => ({ move: checkOrFold(view.legalActions), fault, logs: [] });
    let prompt = promptFor(this.preset, view, this.state.notes);
    for (let tries = 1; ; tries++) {
      const { text, outage } = await this.model(prompt);
      if (outage) return lost(outage);
      const reading = readReply(text, view);
      if (reading.ok) return { move: reading.move, logs: [] };

      this.state.model.unusableReplies++;
      if (tries === TRIES) {
        return lost({
          kind: 'unusable-reply',
          message: `The model's reply was unusable. ${reading.unusable.message}`,
        });
      }
      prompt = retryPrompt(prompt, reading.unusable);
    }
  }

  observe(hand: PublicHand): void {
    if (this.preset === 'llm-memory') this.state.notes = notesAfter(this.state.notes ?? NO_NOTES, hand);
  }
}
