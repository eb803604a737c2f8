import { GuestRequests } from '../guest-requests.js';
import { DEFAULT_AGENT_LIMITS, MAX_ANSWER_LENGTH } from '../limits.js';
import type { Outcome, Reply, Sandbox, Terms, Turn } from '../sandbox.js';
import { findInterpreter, type Interpreter, NoPython } from './interpreter.js';
import { RESOURCE_LIMITS } from './launch.js';
import type { PythonFiles } from './python-files.js';
import { PythonProcess } from './python-process.js';
import { seccompFilter } from './seccomp.js';

/** Added to the top level's allowance, for starting the interpreter and importing packages. */
const STARTING_MS = 5000;

/** Python in a process of its own, which lasts until this is closed or the code overruns a limit. */
export class PythonSandbox implements Sandbox {
  private process: PythonProcess | undefined;

  constructor(
    private readonly files: PythonFiles,
    private readonly terms: Terms,
    private readonly interpreter: Interpreter,
  ) {}

  async run(turn: Turn): Promise<Reply> {
    const requests = new GuestRequests(this.terms, turn);
    const { logs } = requests;
    let loadingMs = 0;
    if (!this.process) {
      this.process = new PythonProcess(this.interpreter, this.terms);
      const allowedMs = this.terms.limits.decideTimeoutMs + STARTING_MS;
      const loading = await this.process.ask(this.setup(turn), requests, allowedMs);
      loadingMs = this.process.clock.end();
      if (loading.type === 'faulted') {
        await this.close();
        return { outcome: { ...loading, type: 'not-loaded' }, logs, runningMs: 0, loadingMs };
      }
    }
    const { process } = this;
    const message = turn.replies?.[0] ?? [turn.view, turn.randomKey[1]];
    const outcome = await process.ask(message, requests, turn.runningMs);
    const { sleptMs } = process.clock;
    const runningMs = process.clock.end();
    if (process.ending || isOutOfMemory(outcome)) await this.close();
    return { outcome, logs, runningMs, loadingMs, sleptMs };
  }

  async close(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    await process?.close();
  }

  private setup({ logLines }: Turn): object {
    const { limits, tools, answerFields } = this.terms;
    return {
      files: this.files,
      resources: this.interpreter.readable && RESOURCE_LIMITS,
      toolNames: Object.keys(tools),
      answerFields,
      answerLength: MAX_ANSWER_LENGTH,
      logLines,
      logLineLength: limits.logMaxLineLength,
    };
  }
}

const isOutOfMemory = (outcome: Outcome) => outcome.type === 'faulted' && outcome.fault.kind === 'memory';

const TRIAL_FILES = { 'main.py': Buffer.from('def decide(view): return view').toString('base64') };

/** Finds the interpreter and tries it as a player would use it. Throws `NoPython` with the remedy. */
export async function preparePython(command = 'python3', { isTrusted = false } = {}): Promise<Interpreter> {
  if (!isTrusted && (process.platform !== 'linux' || !seccompFilter())) {
    throw new NoPython('Python is isolated with bubblewrap, which needs Linux on x86-64 or ARM64.');
  }
  const interpreter = await findInterpreter(command, isTrusted);
  const sandbox = new PythonSandbox(
    TRIAL_FILES,
    { limits: DEFAULT_AGENT_LIMITS, tools: {}, answerFields: [] },
    interpreter,
  );
  const trial = {
    view: {},
    randomKey: [0, 0, 0, 0],
    memory: '{}',
    runningMs: 5000,
    logLines: 0,
    llmCalls: null,
  } as const;
  const { outcome } = await sandbox.run(trial).finally(() => sandbox.close());
  if (!('fault' in outcome)) return interpreter;
  const { message } = outcome.fault;
  if (isTrusted) throw new NoPython(`"${command}" cannot run a player. ${message}`);
  if (message.includes('ENOENT')) {
    throw new NoPython(
      'Python is isolated with bubblewrap, which is not installed. On Debian: apt-get install bubblewrap.',
    );
  }
  throw new NoPython(
    `bubblewrap cannot isolate Python here. It needs version 0.7 or later, and user namespaces. ${message}`,
  );
}
