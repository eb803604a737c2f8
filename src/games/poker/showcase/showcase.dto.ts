import { ApiField, OptionalField } from '../../../platform/http/field.js';
import { choice } from '../../../platform/http/shapes.js';
import { PokerMatchView } from '../schemas/match.dto.js';

const MODES = ['classic', 'llm'] as const;
export type ShowcaseMode = (typeof MODES)[number];

export class StartPokerShowcase {
  @OptionalField(choice(MODES), {
    description: 'Three built-in policies, or the three presets.',
    example: 'classic',
  })
  mode: ShowcaseMode = 'classic';
}

export class PokerShowcase extends PokerMatchView {
  @ApiField(choice(MODES)) mode!: ShowcaseMode;
}
