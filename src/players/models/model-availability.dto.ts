import { ApiField } from '../../platform/http/field.js';
import { boolean, list, nullable, text } from '../../platform/http/shapes.js';

export class ModelAvailability {
  @ApiField(boolean(), { description: "A provider is set up, and today's calls are not spent." })
  available!: boolean;

  @ApiField(nullable(text()), {
    description:
      "The default model's provider: `openai`, `anthropic`, `google`, `openrouter` or `openai-compatible`.",
  })
  provider!: string | null;

  @ApiField(list(text()), { description: 'What `players[].model` may be. The first is the default.' })
  models!: string[];
}
