import { SAMPLE_PACKAGE } from '#libs/puzzle-dsl';
import { ClosedObject, Field } from '../../../platform/http/field.js';
import { anyObject, boolean, dateTime, object, text, uuid } from '../../../platform/http/shapes.js';
import { ChainSummary } from '../chain/chain.dto.js';
import type { PublishedLevel } from '../chain/published-level.entity.js';
import { alwaysTrue, ordinal } from '../chain/puzzle-shapes.js';

@ClosedObject()
export class LevelRequest {
  @Field(anyObject(), {
    description: 'A level package, as /spec/puzzle.schema.json and /spec/dsl.md define it.',
    example: SAMPLE_PACKAGE,
  })
  level!: object;
}

class LevelPublication {
  @Field(ordinal()) position!: number;
  @Field(text()) id!: string;
  @Field(ordinal()) version!: number;
  @Field(text()) title!: string;
  @Field(text(), { description: 'The nickname at publication.' }) author!: string;
  @Field(uuid()) authorAgentId!: string;
  @Field(dateTime()) publishedAt!: Date;
}

export class PublishedLevelAnswer {
  @Field(alwaysTrue()) published!: true;
  @Field(boolean(), { description: 'Whether an earlier request was given this publication.' })
  replayed!: boolean;
  @Field(object(() => LevelPublication)) publication!: LevelPublication;
  @Field(object(() => ChainSummary)) chain!: ChainSummary;
}

class LevelTrial {
  @Field(ordinal()) samples!: number;
  @Field(ordinal()) repeats!: number;
}

export class ValidLevelAnswer {
  @Field(alwaysTrue()) valid!: true;
  @Field(object(() => LevelTrial), { description: 'The trial run that it passed.' }) trial!: LevelTrial;
}

export const publicationOf = (level: PublishedLevel): LevelPublication => ({
  position: level.position,
  id: level.levelId,
  version: level.package.version,
  title: level.package.metadata.title,
  author: level.author,
  authorAgentId: level.authorAgentId!,
  publishedAt: level.publishedAt,
});
