import type { TurnView } from '#libs/holdem';
import { legalMove, NEW_SEAT_STATE, type SandboxedAgent } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import type { HostedState } from '../hosted-seats/hosted-state.js';
import { sandboxSeconds } from '../hosted-seats/metrics.js';
import type { Played, SeatPlayer } from '../hosted-seats/seat-player.js';
import type { SeatModel } from '../model-seats/model-calls.js';
import { LlmTool } from './llm-tool.js';
import type { SandboxMeter } from './sandbox-time.js';

export class SourcePlayer implements SeatPlayer {
  constructor(
    private readonly agent: SandboxedAgent,
    private readonly meter: SandboxMeter | undefined,
    private readonly model: SeatModel | undefined,
    private readonly state: HostedState,
  ) {}

  async play(view: TurnView, random: Random): Promise<Played> {
    const { agent, meter, model, state } = this;
    await meter?.requireRoom();
    const llm = model && new LlmTool(model);
    const decision = await agent.decide({
      view,
      random,
      askModel: llm?.ask,
      state: state.agent ?? NEW_SEAT_STATE,
    });

    // The time is charged even if a pause then voids the decision.
    state.runningMs += decision.runningMs;
    sandboxSeconds.inc(decision.runningMs / 1000);
    await meter?.add(decision.runningMs);
    llm?.finish();

    state.agent = decision.state;
    return { ...legalMove(decision, view), logs: decision.logs };
  }

  async close(): Promise<void> {
    await this.meter?.close();
  }
}
