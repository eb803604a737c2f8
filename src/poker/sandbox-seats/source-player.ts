import type { TurnView } from '#libs/holdem';
import { type AskModel, legalMove, NEW_SEAT_STATE, type SandboxedAgent } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import type { HostedState } from '../hosted-seats/hosted-state.js';
import { sandboxSeconds } from '../hosted-seats/metrics.js';
import type { Played, SeatPlayer } from '../hosted-seats/seat-player.js';
import type { ModelLine } from '../model-seats/model-calls.js';
import type { SandboxMeter } from './sandbox-time.js';

export class SourcePlayer implements SeatPlayer {
  constructor(
    private readonly agent: SandboxedAgent,
    private readonly meter: SandboxMeter | undefined,
    private readonly model: ModelLine | undefined,
    private readonly state: HostedState,
  ) {}

  async play(view: TurnView, random: Random): Promise<Played> {
    const { agent, meter, model, state } = this;
    await meter?.requireRoom();
    const calls: Promise<unknown>[] = [];
    const askModel = model && asking(model, calls);
    const decision = await agent
      .decide({ view, random, askModel, state: state.agent ?? NEW_SEAT_STATE })
      // A call that the agent gave up on is still counted, before the state can be stored.
      .finally(() => calls.length > 0 && Promise.allSettled(calls));

    state.agent = decision.state;
    state.runningMs += decision.runningMs;
    sandboxSeconds.inc(decision.runningMs / 1000);
    await meter?.add(decision.runningMs);
    return { ...legalMove(decision, view), logs: decision.logs };
  }

  async close(): Promise<void> {
    await this.meter?.close();
  }
}

function asking(model: ModelLine, calls: Promise<unknown>[]): AskModel {
  return async (prompt, signal) => {
    const call = model({ user: prompt }, signal);
    calls.push(call);
    const { text, outage } = await call;
    return outage ? { error: outage.message } : { text };
  };
}
