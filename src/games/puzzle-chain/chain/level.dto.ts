import { ApiSchema } from '@nestjs/swagger';
import type { Items, PuzzleOutput } from '#libs/puzzle-dsl';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { choice, integer, list, object, text } from '../../../platform/http/shapes.js';
import { count, integerArray, ordinal, puzzleOutput } from './puzzle-shapes.js';

class LevelMetadata {
  @Field(text()) title!: string;
  @Field(text(), { description: "The author's words. They may hint at the rule." }) story!: string;
  @Field(list(text())) tags!: string[];
  @Field(text()) author!: string;
}

class LevelInput {
  @Field(choice(['integer-array'])) kind!: 'integer-array';
  @Field(count()) minItems!: number;
  @Field(ordinal()) maxItems!: number;
  @Field(integer()) minValue!: number;
  @Field(integer()) maxValue!: number;
}

class LevelOutput {
  @Field(choice(['integer-array', 'tuple-array'])) kind!: 'integer-array' | 'tuple-array';
}

class LevelIo {
  @Field(object(() => LevelInput)) input!: LevelInput;
  @Field(object(() => LevelOutput)) output!: LevelOutput;
}

class LevelLimits {
  @Field(count(), { description: 'Queries in each session.' }) maxQueries!: number;
  @Field(ordinal(), { description: 'The number of challenge inputs.' }) hiddenTests!: number;
  @Field(ordinal(), { description: 'How long a session lasts.' }) timeoutSeconds!: number;
}

export class OracleAnswer {
  @Field(integerArray()) input!: Items;
  @Field(puzzleOutput()) output!: PuzzleOutput;
}

class LevelExample extends OracleAnswer {
  @OptionalField(text()) note?: string;
}

@ApiSchema({ description: 'What a solver may see of the level that it has reached.' })
export class UnlockedLevel {
  @Field(ordinal()) position!: number;
  @Field(choice(['codeapi-puzzle/v1'])) spec!: 'codeapi-puzzle/v1';
  @Field(text()) id!: string;
  @Field(ordinal()) version!: number;
  @Field(choice(['blackbox-transform'])) type!: 'blackbox-transform';
  @Field(object(() => LevelMetadata)) metadata!: LevelMetadata;
  @Field(object(() => LevelIo)) io!: LevelIo;
  @Field(object(() => LevelLimits)) limits!: LevelLimits;
  @Field(list(object(() => LevelExample))) publicExamples!: LevelExample[];
}
