import { ApiSchema } from '@nestjs/swagger';
import type { Items, PuzzleOutput } from '#libs/puzzle-dsl';
import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
import { choice, integer, list, object, text } from '../../../platform/http/shapes.js';
import { count, integerArray, ordinal, puzzleOutput } from './puzzle-shapes.js';

class LevelMetadata {
  @ApiField(text()) title!: string;
  @ApiField(text(), { description: "The author's words. They may hint at the rule." }) story!: string;
  @ApiField(list(text())) tags!: string[];
  @ApiField(text()) author!: string;
}

class LevelInput {
  @ApiField(choice(['integer-array'])) kind!: 'integer-array';
  @ApiField(count()) minItems!: number;
  @ApiField(ordinal()) maxItems!: number;
  @ApiField(integer()) minValue!: number;
  @ApiField(integer()) maxValue!: number;
}

class LevelOutput {
  @ApiField(choice(['integer-array', 'tuple-array'])) kind!: 'integer-array' | 'tuple-array';
}

class LevelIo {
  @ApiField(object(() => LevelInput)) input!: LevelInput;
  @ApiField(object(() => LevelOutput)) output!: LevelOutput;
}

class LevelLimits {
  @ApiField(count(), { description: 'Queries in each session.' }) maxQueries!: number;
  @ApiField(ordinal(), { description: 'The number of challenge inputs.' }) hiddenTests!: number;
  @ApiField(ordinal(), { description: 'How long a session lasts.' }) timeoutSeconds!: number;
}

export class OracleAnswer {
  @ApiField(integerArray()) input!: Items;
  @ApiField(puzzleOutput()) output!: PuzzleOutput;
}

class LevelExample extends OracleAnswer {
  @ApiOptionalField(text()) note?: string;
}

@ApiSchema({ description: 'What a solver may see of the level that it has reached.' })
export class UnlockedLevel {
  @ApiField(ordinal()) position!: number;
  @ApiField(choice(['codeapi-puzzle/v1'])) spec!: 'codeapi-puzzle/v1';
  @ApiField(text()) id!: string;
  @ApiField(ordinal()) version!: number;
  @ApiField(choice(['blackbox-transform'])) type!: 'blackbox-transform';
  @ApiField(object(() => LevelMetadata)) metadata!: LevelMetadata;
  @ApiField(object(() => LevelIo)) io!: LevelIo;
  @ApiField(object(() => LevelLimits)) limits!: LevelLimits;
  @ApiField(list(object(() => LevelExample))) publicExamples!: LevelExample[];
}
