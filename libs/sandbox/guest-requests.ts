import { MAX_PROMPT_LENGTH } from './limits.js';
import type { Terms, ToolResult, Turn } from './sandbox.js';
import { storable } from './text.js';

/** Serves what code in any language asks of the host during one run, within the turn's allowances. */
export class GuestRequests {
  readonly logs: string[] = [];
  readonly prompts: string[] = [];

  constructor(
    private readonly terms: Terms,
    private readonly turn: Pick<Turn, 'randomKey' | 'logLines' | 'llmCalls'>,
  ) {}

  /** Returns whether there is room for another line. */
  log(line: string): boolean {
    const { logs, turn } = this;
    if (logs.length < turn.logLines) logs.push(storable(line, this.terms.limits.logMaxLineLength));
    return logs.length < turn.logLines;
  }

  useTool(name: unknown, args: unknown, namedArgs?: unknown): ToolResult {
    const { tools } = this.terms;
    const tool = typeof name === 'string' && Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool || !Array.isArray(args)) return { error: 'There is no such tool.' };
    for (const [given, value] of Object.entries((namedArgs ?? {}) as Record<string, unknown>)) {
      const index = tool.parameters.indexOf(
        given.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      );
      if (index < 0) return { error: `This tool takes ${tool.parameters.join(', ')}.` };
      args[index] = value;
    }
    return tool.use(args, this.turn.randomKey);
  }

  /** Returns the reason, if the prompt is refused. */
  queuePrompt(prompt: unknown): string | undefined {
    const { llmCalls } = this.turn;
    if (llmCalls === null) return 'tools.llm has no model here: none is set up, or this play allows none.';
    if (typeof prompt !== 'string' || prompt === '') return 'tools.llm takes a prompt, as a string.';
    if (prompt.length > MAX_PROMPT_LENGTH)
      return `A prompt may have ${MAX_PROMPT_LENGTH} characters at most.`;
    if (this.prompts.length >= llmCalls)
      return `The llmMaxCalls of ${this.terms.limits.llmMaxCalls} are used up.`;
    this.prompts.push(storable(prompt, MAX_PROMPT_LENGTH));
    return undefined;
  }
}
