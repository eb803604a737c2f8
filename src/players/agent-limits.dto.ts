import { Expose, Transform } from 'class-transformer';
import { MODEL_LIMITS, type ModelLimit } from '#libs/players';
import { AGENT_LIMIT_RANGES, type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { OptionalField } from '../platform/http/field.js';
import { choice, integer, list } from '../platform/http/shapes.js';

function Limit(name: keyof typeof AGENT_LIMIT_RANGES, description: string): PropertyDecorator {
  const { minimum, maximum } = AGENT_LIMIT_RANGES[name];
  const shape = integer({ min: minimum, max: maximum });
  const schema = { ...shape.schema, default: DEFAULT_AGENT_LIMITS[name] };
  return OptionalField({ ...shape, schema }, { description });
}

/**
 * Records which model limits the request stated. Once defaults are filled in, a stated 50 looks the same as the default
 * 50.
 */
function statedModelLimits(sent: Partial<AgentLimits>): ModelLimit[] | undefined {
  const stated = MODEL_LIMITS.filter((name) => sent[name] !== undefined);
  return stated.length > 0 ? stated : undefined;
}

const limitNames = list(choice(MODEL_LIMITS));

export class AgentLimitsDto implements AgentLimits {
  @Limit('decideTimeoutMs', 'The processor time of one decision.')
  decideTimeoutMs: number = DEFAULT_AGENT_LIMITS.decideTimeoutMs;

  @Limit('llmTimeoutMs', "The wait for one model reply, without the wait for other seats' calls.")
  llmTimeoutMs: number = DEFAULT_AGENT_LIMITS.llmTimeoutMs;

  @Limit('llmMaxCalls', 'Model calls of one seat in the match.')
  llmMaxCalls: number = DEFAULT_AGENT_LIMITS.llmMaxCalls;

  @Limit('logMaxLines', 'Console lines kept for one seat in the match.')
  logMaxLines: number = DEFAULT_AGENT_LIMITS.logMaxLines;

  @Limit('logMaxLineLength', 'A longer console line is cut.')
  logMaxLineLength: number = DEFAULT_AGENT_LIMITS.logMaxLineLength;

  @OptionalField(
    { ...limitNames, schema: { ...limitNames.schema, readOnly: true } },
    {
      description:
        "Set by the arena: the model limits that the request stated. Only these bind a match's presets.",
    },
  )
  @Expose()
  @Transform(({ obj }) => statedModelLimits(obj as Partial<AgentLimits>))
  bindPresets?: ModelLimit[];
}
