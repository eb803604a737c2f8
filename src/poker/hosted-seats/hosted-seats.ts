import { Injectable } from '@nestjs/common';
import { ModelCalls } from '../model-seats/model-calls.js';
import { PresetPlayer } from '../model-seats/preset-player.js';
import { SandboxTime } from '../sandbox-seats/sandbox-time.js';
import { SourcePlayer } from '../sandbox-seats/source-player.js';
import { WorkerSandbox } from '../sandbox-seats/worker-sandbox.js';
import { HostedSeat } from './hosted-seat.js';
import { copyOf, newHostedState } from './hosted-state.js';
import type { HostedSpec, SeatTerms } from './seat-player.js';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

@Injectable()
export class HostedSeats {
  constructor(
    private readonly sandbox: WorkerSandbox,
    private readonly sandboxTime: SandboxTime,
    private readonly modelCalls: ModelCalls,
  ) {}

  /** A seat waits on threads and providers, so no transaction may be open while it decides. */
  open(spec: HostedSpec, terms: SeatTerms): HostedSeat {
    const { caller, limits } = terms;
    const state = terms.state ? copyOf(terms.state) : newHostedState();
    if ('preset' in spec) {
      const { llmTimeoutMs, llmMaxCalls } = terms.presetLimits ?? {};
      const model = this.modelCalls.forSeat(spec.model, caller, state.model, llmTimeoutMs);
      return new HostedSeat(new PresetPlayer(spec.preset, model, state, llmMaxCalls), state);
    }

    // The arena's own play is rated, and has nobody's budget to spend.
    const mayAskModel = caller !== null && this.modelCalls.areOffered;
    const model = this.modelCalls.forSeat(spec.model, caller, state.model, limits.llmTimeoutMs);
    // The call keeps llmTimeoutMs itself. The sandbox's clock would also count the wait in line and a Retry-After.
    const agent = this.sandbox.agent(
      spec.source,
      { ...limits, llmTimeoutMs: LONGEST_TIMER_MS },
      caller ?? undefined,
    );
    const meter = this.sandboxTime.meterFor(caller);
    return new HostedSeat(new SourcePlayer(agent, meter, mayAskModel ? model : undefined, state), state);
  }
}
