import { Injectable } from '@nestjs/common';
import { ModelCalls } from '../model-seats/model-calls.js';
import { presetLimitsOf } from '../model-seats/preset-limits.js';
import { PresetPlayer } from '../model-seats/preset-player.js';
import { SandboxTime } from '../sandbox-seats/sandbox-time.js';
import { SourcePlayer } from '../sandbox-seats/source-player.js';
import { WorkerSandbox } from '../sandbox-seats/worker-sandbox.js';
import { HostedSeat } from './hosted-seat.js';
import { copyOf, newHostedState } from './hosted-state.js';
import type { HostedSpec, SeatTerms } from './seat-player.js';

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
      // A seat that paused on a limit of its own would never go on.
      const presetLimits = terms.pauseOnOutage ? {} : presetLimitsOf(limits);
      const model = this.modelCalls.lineFor(spec.model, terms, state.model, presetLimits);
      return new HostedSeat(new PresetPlayer(spec.preset, model, state), state);
    }

    const model = this.modelCalls.lineFor(spec.model, terms, state.model);
    const agent = this.sandbox.agent(spec.source, limits, caller ?? undefined);
    const meter = this.sandboxTime.meterFor(caller);
    const mayAskModel = caller?.startsWith('agent:') && this.modelCalls.areOffered;
    return new HostedSeat(new SourcePlayer(agent, meter, mayAskModel ? model : undefined, state), state);
  }
}
