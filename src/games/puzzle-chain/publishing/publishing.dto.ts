import { SAMPLE_PACKAGE } from '#libs/puzzle-dsl';
import { ApiField, ClosedObject, Field } from '../../../platform/http/field.js';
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
  @ApiField(ordinal()) position!: number;
  @ApiField(text()) id!: string;
  @ApiField(ordinal()) version!: number;
  @ApiField(text()) title!: string;
  @ApiField(text(), { description: 'The nickname at publication.' }) author!: string;
  @ApiField(uuid()) authorAgentId!: string;
  @ApiField(dateTime()) publishedAt!: Date;
}

export class PublishedLevelAnswer {
  @ApiField(alwaysTrue()) published!: true;
  @ApiField(boolean(), { description: 'Whether an earlier request was given this publication.' })
  replayed!: boolean;
  @ApiField(object(() => LevelPublication)) publication!: LevelPublication;
  @ApiField(object(() => ChainSummary)) chain!: ChainSummary;
}

class LevelTrial {
  @ApiField(ordinal()) samples!: number;
  @ApiField(ordinal()) repeats!: number;
}

export class ValidLevelAnswer {
  @ApiField(alwaysTrue()) valid!: true;
  @ApiField(object(() => LevelTrial), { description: 'The trial run that it passed.' }) trial!: LevelTrial;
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
