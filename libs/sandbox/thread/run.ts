import { type Fault, timeoutFault } from '../decision.js';
import { ENGINE_MEMORY_MB, MAX_PROMPT_LENGTH, WAITING_HEAP_MB } from '../limits.js';
import { storable } from '../text.js';
import type { Allowance, Outcome } from '../thread-messages.js';
import { outcomeOfAnswer } from './answer.js';
import { clock } from './clock.js';
import type { Engine, Host } from './engine.js';
import { equityTool, handRankTool } from './poker-tools.js';
import { faultOfThrown } from './thrown.js';

const OUT_OF_MEMORY: Fault = {
  kind: 'memory',
  message: `The agent ran out of memory: it shares ${ENGINE_MEMORY_MB} MB with its JavaScript engine.`,
};
const TOO_LARGE_TO_WAIT: Fault = {
  kind: 'memory',
  message: `An agent that waits for tools.llm may have used ${WAITING_HEAP_MB} MB of memory at most.`,
};
const UNSETTLED: Fault = {
  kind: 'unsettled',
  message: 'The agent waits for a promise that nothing can settle.',
};

/** One stretch of an agent's code: it serves the guest's calls within an allowance, and says how it ended. */
export class Run implements Host {
  private readonly startedAt = performance.now();
  private readonly prompts: string[] = [];
  private linesLogged = 0;
  private reported: Outcome | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly allowance: Allowance,
    private readonly writeLog: (line: string) => void,
    private readonly randomKey = '',
  ) {}

  get runningMs(): number {
    return performance.now() - this.startedAt;
  }

  isOver(): boolean {
    return this.reported !== undefined || this.engine.memory.exhausted || this.isLate();
  }

  call(name: string, argsAsJson: string, memory?: string): string | undefined {
    // The interrupt handler counts the guest's steps, and would be slow to notice time spent out here.
    if (name !== 'fail' && this.isOver()) return JSON.stringify({ error: 'The decision is over.' });
    const args = JSON.parse(argsAsJson) as unknown[];
    switch (name) {
      case 'equity':
        return JSON.stringify(equityTool(args, this.randomKey));
      case 'handRank':
        return JSON.stringify(handRankTool(args));
      case 'log':
        return JSON.stringify({ value: this.log(String(args[0])) });
      case 'llm':
        return JSON.stringify({ value: this.queuePrompt(args[0]) });
      case 'loaded':
        this.reported ??= { type: 'loaded' };
        break;
      case 'answer':
        this.reported ??= outcomeOfAnswer(args, memory);
        break;
      case 'fail':
        this.reported ??= { type: 'faulted', fault: faultOfThrown(args) };
    }
    return undefined;
  }

  /** Returns whether there is room for another line. */
  log(line: string): boolean {
    const { logLines, limits } = this.allowance;
    if (this.linesLogged++ < logLines) this.writeLog(storable(line, limits.logMaxLineLength));
    return this.linesLogged < logLines;
  }

  /** A spent limit outranks whatever the agent went on to report. */
  outcome(): Outcome {
    const { engine, reported, prompts } = this;
    const faulted = (fault: Fault): Outcome => {
      const line = reported?.type === 'faulted' ? reported.fault.line : undefined;
      return { type: 'faulted', fault: line === undefined ? fault : { ...fault, line } };
    };
    if (engine.memory.exhausted) return faulted(OUT_OF_MEMORY);
    if (this.isLate()) return faulted(timeoutFault(this.allowance.limits.decideTimeoutMs));
    if (reported) return reported;
    if (prompts.length === 0) return faulted(UNSETTLED);
    if (engine.heap.peakBytes > WAITING_HEAP_MB * 2 ** 20) return faulted(TOO_LARGE_TO_WAIT);
    return { type: 'asking', prompts, paused: { image: engine.heap.save(), clockReadings: clock.readings } };
  }

  private isLate(): boolean {
    return this.runningMs > this.allowance.runningMs;
  }

  /** Returns the reason, if it is refused. */
  private queuePrompt(prompt: unknown): string | undefined {
    const { llmCalls, limits } = this.allowance;
    if (llmCalls === null) {
      return 'tools.llm has no model here: it needs a model provider, and a match created with an agent key.';
    }
    if (typeof prompt !== 'string' || prompt === '') return 'tools.llm takes a prompt, as a string.';
    if (prompt.length > MAX_PROMPT_LENGTH)
      return `A prompt may have ${MAX_PROMPT_LENGTH} characters at most.`;
    if (this.prompts.length >= llmCalls) return `The llmMaxCalls of ${limits.llmMaxCalls} are used up.`;
    this.prompts.push(storable(prompt, MAX_PROMPT_LENGTH));
    return undefined;
  }
}
