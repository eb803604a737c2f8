import { AGENT_LIMIT_RANGES, type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { OptionalField } from '../../platform/http/field.js';
import { integer } from '../../platform/http/shapes.js';

function Limit(name: keyof AgentLimits, description: string): PropertyDecorator {
  const { minimum, maximum } = AGENT_LIMIT_RANGES[name];
  const shape = integer({ min: minimum, max: maximum });
  const schema = { ...shape.schema, default: DEFAULT_AGENT_LIMITS[name] };
  return OptionalField({ ...shape, schema }, { description });
}

export class AgentLimitsDto implements AgentLimits {
  @Limit('decideTimeoutMs', 'Running time of one decision. Waiting for a model is not part of it.')
  decideTimeoutMs: number = DEFAULT_AGENT_LIMITS.decideTimeoutMs;

  @Limit('llmTimeoutMs', 'The wait for one `tools.llm` reply.')
  llmTimeoutMs: number = DEFAULT_AGENT_LIMITS.llmTimeoutMs;

  @Limit('llmMaxCalls', '`tools.llm` calls of one seat in the match.')
  llmMaxCalls: number = DEFAULT_AGENT_LIMITS.llmMaxCalls;

  @Limit('logMaxLines', 'Console lines kept for one seat in the match.')
  logMaxLines: number = DEFAULT_AGENT_LIMITS.logMaxLines;

  @Limit('logMaxLineLength', 'A longer console line is cut.')
  logMaxLineLength: number = DEFAULT_AGENT_LIMITS.logMaxLineLength;
}
