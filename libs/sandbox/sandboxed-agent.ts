import { createHash } from 'node:crypto';
import type { Random } from '#libs/seeded-random';
import type { Decision, Fault } from './decision.js';
import type { AgentLimits } from './limits.js';
import { type AskModel, askWithin } from './model-call.js';
import type { SandboxThread } from './sandbox-thread.js';
import { type SeatState, sitsOut, TIMEOUTS_BEFORE_SITTING_OUT } from './seat-state.js';
import type { Allowance, DecideRequest, Outcome } from './thread-messages.js';
import type { ThreadLender } from './thread-pool.js';

const WORD_VALUES = 2 ** 32;

const SAT_OUT: Fault = {
  kind: 'sat-out',
  message: `The agent sits out after timing out ${TIMEOUTS_BEFORE_SITTING_OUT} times in a row.`,
};

export interface Turn {
  /** The seat's view, as JSON can hold it. */
  readonly view: { readonly lastHand?: object | null };
  readonly state: SeatState;
  /** This decision's own stream, never the deck's. It keys `Math.random` and `tools.equity`. */
  readonly random: Random;
  /** Without it, `tools.llm` rejects. */
  readonly askModel?: AskModel;
}

/** What a decision has used so far. */
interface Usage {
  readonly logs: string[];
  llmCalls: number;
  loadingMs: number;
  runningMs: number;
}

export class SandboxedAgent {
  private readonly moduleId: string;

  constructor(
    private readonly pool: ThreadLender,
    private readonly source: string,
    private readonly limits: AgentLimits,
  ) {
    // The limits shape how the module's top level runs, so they are part of what a thread caches it by.
    this.moduleId = createHash('sha256')
      .update(JSON.stringify([source, limits]))
      .digest('base64');
  }

  /** Whatever the agent does comes back as a decision. This rejects only for the host's own failures. */
  async decide(turn: Turn): Promise<Decision> {
    const { state } = turn;
    if (sitsOut(state)) return { fault: SAT_OUT, state, logs: [], runningMs: 0 };

    const usage: Usage = { logs: [], llmCalls: 0, loadingMs: 0, runningMs: 0 };
    const outcome = await this.play(turn, usage);
    const { logs } = usage;
    const runningMs = usage.loadingMs + usage.runningMs;
    const spent = { llmCalls: state.llmCalls + usage.llmCalls, logLines: state.logLines + logs.length };
    if (outcome.type === 'answered') {
      const memory = outcome.memory ?? state.memory;
      return { answer: outcome.answer, state: { memory, ...spent, timeoutsInARow: 0 }, logs, runningMs };
    }
    if (outcome.type !== 'faulted')
      throw new Error(`A sandbox thread ended a decision as "${outcome.type}".`);
    const timeoutsInARow = outcome.fault.kind === 'timeout' ? state.timeoutsInARow + 1 : 0;
    return {
      fault: outcome.fault,
      state: { memory: state.memory, ...spent, timeoutsInARow },
      logs,
      runningMs,
    };
  }

  private async play(turn: Turn, usage: Usage): Promise<Outcome> {
    const { view, random, askModel } = turn;
    const randomKey = [0, 1, 2, 3].map(() => random.below(WORD_VALUES)).join();
    const request: DecideRequest = {
      type: 'decide',
      moduleId: this.moduleId,
      view: JSON.stringify(view.lastHand ? { ...view, lastHand: null } : view),
      lastHand: view.lastHand ? JSON.stringify(view.lastHand) : '',
      memory: turn.state.memory,
      randomKey,
      allowance: this.allowance(turn, usage),
    };
    let reply = await this.pool.lend((thread) => this.begin(thread, request, usage));
    usage.runningMs += reply.runningMs;

    while (reply.outcome.type === 'asking' && askModel) {
      const { prompts, paused } = reply.outcome;
      usage.llmCalls += prompts.length;
      const replies = await Promise.all(
        prompts.map((prompt) => askWithin(this.limits.llmTimeoutMs, askModel, prompt)),
      );
      const allowance = this.allowance(turn, usage);
      reply = await this.pool.lend((thread) =>
        thread.run({ type: 'resume', paused, replies, randomKey, allowance }, usage.logs),
      );
      usage.runningMs += reply.runningMs;
    }
    return reply.outcome;
  }

  /** Loading has a time allowance of its own: whether a thread has seen the module must not change a decision. */
  private async begin(thread: SandboxThread, request: DecideRequest, usage: Usage) {
    const reply = await thread.run(request, usage.logs);
    if (reply.outcome.type !== 'not-loaded') return reply;

    const { moduleId, source } = this;
    const load = await thread.run(
      { type: 'load', moduleId, source, allowance: request.allowance },
      usage.logs,
    );
    if (load.outcome.type !== 'loaded') return load;
    usage.loadingMs = load.runningMs;
    return thread.run(request, usage.logs);
  }

  private allowance({ state, askModel }: Turn, usage: Usage): Allowance {
    const { limits } = this;
    return {
      limits,
      runningMs: limits.decideTimeoutMs - usage.runningMs,
      logLines: limits.logMaxLines - state.logLines - usage.logs.length,
      llmCalls: askModel ? limits.llmMaxCalls - state.llmCalls - usage.llmCalls : null,
    };
  }
}
