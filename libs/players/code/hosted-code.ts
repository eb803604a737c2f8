import type { Choice, Fault, Game } from '#libs/game';
import type { AgentLimits, ModelReply, Outcome, RandomKey, Sandbox, Terms } from '#libs/sandbox';
import { hostedView, lostDecision, readAnswer } from '../answers.js';
import { type CodeState, NEW_CODE_STATE, sitsOut, TIMEOUTS_BEFORE_SITTING_OUT } from './code-state.js';
import { EpisodeClock } from './episode-clock.js';

const SAT_OUT: Fault = {
  kind: 'sat-out',
  message: `The agent sits out after timing out or crashing ${TIMEOUTS_BEFORE_SITTING_OUT} times in a row.`,
};

const OUT_OF_TIME: Fault = { kind: 'sat-out', message: 'The agent sits out after running out of time.' };

/** If `choice` is missing, the code is waiting for a model's replies to the prompts in its state. */
export interface CodeStep {
  readonly choice?: Choice<unknown>;
  readonly logs: readonly string[];
  readonly runningMs: number;
}

export const termsFor = (game: Game, limits: AgentLimits): Terms => ({
  limits,
  tools: game.tools ?? {},
  answerFields: game.answer.fields,
});

/** A seat's code in either language, held to its limits and to a game's rules. */
export class HostedCode {
  /** Code that does not load fails every decision alike, and is not tried again. */
  private loadingFault: Fault | undefined;
  private readonly clock: EpisodeClock | undefined;

  constructor(
    private readonly game: Game,
    private readonly sandbox: Sandbox,
    private readonly limits: AgentLimits,
    private readonly mayCallModel: boolean,
    public state: CodeState = NEW_CODE_STATE,
  ) {
    const { decideTimeoutMs, clockIncrementMs } = limits;
    if (clockIncrementMs !== undefined) this.clock = new EpisodeClock(decideTimeoutMs, clockIncrementMs);
  }

  /** Runs until the code has decided or asks for a model. Then call it again, with the same view and the replies. */
  async step(view: object, randomKey: RandomKey, replies?: readonly ModelReply[]): Promise<CodeStep> {
    const { game, limits, clock } = this;
    const { waiting, ...state } = this.state;
    if (sitsOut(state)) return { choice: lostDecision(game, view, SAT_OUT), logs: [], runningMs: 0 };
    if (clock?.hasRunOut) return { choice: lostDecision(game, view, OUT_OF_TIME), logs: [], runningMs: 0 };
    if (this.loadingFault) return { choice: this.lose(view, this.loadingFault), logs: [], runningMs: 0 };

    const usedMs = waiting?.runningMs ?? 0;
    const reply = await this.sandbox.run({
      view: hostedView(game, view, randomKey),
      randomKey,
      replies,
      memory: state.memory,
      runningMs: Math.min(limits.decideTimeoutMs - usedMs, clock?.leftMs ?? Infinity),
      logLines: limits.logMaxLines - state.logLines,
      llmCalls: this.mayCallModel ? limits.llmMaxCalls - state.llmCalls : null,
    });
    const { outcome, logs, runningMs, loadingMs } = reply;
    this.state = { ...state, logLines: state.logLines + logs.length };
    clock?.charge(reply);
    return {
      choice: clock?.hasRunOut
        ? this.lose(view, clock.fault)
        : this.choiceOf(outcome, view, usedMs + runningMs),
      logs,
      runningMs: runningMs + loadingMs,
    };
  }

  private choiceOf(outcome: Outcome, view: object, runningMs: number): Choice<unknown> | undefined {
    const { state } = this;
    if (outcome.type === 'asking') {
      const { prompts } = outcome;
      this.state = { ...state, llmCalls: state.llmCalls + prompts.length, waiting: { prompts, runningMs } };
      return undefined;
    }
    if (outcome.type === 'not-loaded') this.loadingFault = { ...outcome.fault, whileLoading: true };
    if (outcome.type !== 'answered') return this.lose(view, this.loadingFault ?? outcome.fault);

    const { action, fault } = readAnswer(this.game, outcome.answer, view);
    const memory = fault?.kind === 'malformed' ? state.memory : (outcome.memory ?? state.memory);
    this.state = { ...state, memory, timeoutsInARow: 0 };
    return fault ? lostDecision(this.game, view, fault) : { action };
  }

  private lose(view: object, fault: Fault): Choice<unknown> {
    const counts = fault.kind === 'timeout' || fault.kind === 'crash';
    this.state = { ...this.state, timeoutsInARow: counts ? this.state.timeoutsInARow + 1 : 0 };
    return lostDecision(this.game, view, fault);
  }
}
