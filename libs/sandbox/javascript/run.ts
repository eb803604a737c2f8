import type { GuestRequests } from '../guest-requests.js';
import { type AgentLimits, ENGINE_MEMORY_MB, MAX_ANSWER_LENGTH, MAX_MEMORY_BYTES } from '../limits.js';
import { type CodeFault, type Outcome, timeoutFault } from '../sandbox.js';
import type { Engine, Host } from './engine.js';
import { Stopwatch } from '../processor-time.js';
import { faultOfThrown } from './thrown.js';

const OUT_OF_MEMORY: CodeFault = {
  kind: 'memory',
  message: `The agent ran out of memory: it shares ${ENGINE_MEMORY_MB} MB with its JavaScript engine.`,
};
const UNSETTLED: CodeFault = {
  kind: 'unsettled',
  message: 'The agent waits for a promise that nothing can settle.',
};
/** How the top level reports that it has run. */
const LOADED: Outcome = { type: 'answered', answer: null };

const faulted = (fault: CodeFault): Outcome => ({ type: 'faulted', fault });

/**
 * One uninterrupted run of an agent's code. It serves the code's calls to the host within a time limit, and says how
 * the run ended.
 */
export class Run implements Host {
  readonly stopwatch = new Stopwatch();
  private reported: Outcome | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly requests: GuestRequests,
    private readonly limits: AgentLimits,
    private readonly allowedMs: number,
  ) {}

  isOver(): boolean {
    return this.engine.memory.exhausted || this.stopwatch.hasUsed(this.allowedMs);
  }

  call(name: string, argsAsJson: string): string | undefined {
    // Check the time here too, since the interrupt handler counts only the guest's steps and would be slow to notice
    // time spent in the host.
    if (name !== 'fail' && this.isOver()) return JSON.stringify({ error: 'The decision is over.' });
    if (name === 'answer') return void (this.reported ??= outcomeOfAnswer(argsAsJson));
    const args = JSON.parse(argsAsJson) as unknown[];
    switch (name) {
      case 'tool':
        return JSON.stringify(this.requests.useTool(args[0], args[1]));
      case 'log':
        return JSON.stringify({ value: this.requests.log(String(args[0])) });
      case 'llm':
        return JSON.stringify({ value: this.requests.queuePrompt(args[0]) });
      case 'loaded':
        this.reported ??= LOADED;
        break;
      case 'fail':
        this.reported ??= faulted(faultOfThrown(args));
    }
    return undefined;
  }

  /** If a limit was exceeded, that is the outcome, whatever the agent reported afterwards. */
  outcome(): Outcome {
    const { reported } = this;
    if (this.isOver()) {
      const fault = this.engine.memory.exhausted ? OUT_OF_MEMORY : timeoutFault(this.limits);
      const line = reported?.type === 'faulted' ? reported.fault.line : undefined;
      return faulted(line === undefined ? fault : { ...fault, line });
    }
    const { prompts } = this.requests;
    return reported ?? (prompts.length > 0 ? { type: 'asking', prompts } : faulted(UNSETTLED));
  }
}

/** The answer comes in a list of one. If the code has used `tools.memory`, that follows on a second line. */
function outcomeOfAnswer(lines: string): Outcome {
  const [text = '', memory] = lines.split('\n', 2);
  if (text.length > MAX_ANSWER_LENGTH) {
    return faulted({
      kind: 'malformed',
      message: `An answer may have ${MAX_ANSWER_LENGTH} characters at most.`,
    });
  }
  if (memory?.startsWith('{') === false) {
    return faulted({ kind: 'bad-memory', message: 'tools.memory must be a plain object.' });
  }
  const bytes = Buffer.byteLength(memory ?? '');
  if (bytes > MAX_MEMORY_BYTES) {
    const message = `tools.memory is ${bytes} bytes as JSON, and may be ${MAX_MEMORY_BYTES} at most.`;
    return faulted({ kind: 'bad-memory', message });
  }
  return { type: 'answered', answer: (JSON.parse(text) as unknown[] | null)?.[0], memory };
}
