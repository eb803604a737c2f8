import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { PageQuery } from '../../platform/http/paging.js';
import { boolean, choice, integer, list, object } from '../../platform/http/shapes.js';
import { LevelOverview, LevelWithSecrets } from '../../games/puzzle-chain/moderation/level-overview.dto.js';

export class LevelListQuery extends PageQuery {
  @OptionalField(choice(['position', 'stuck']), {
    description: '`stuck` puts the levels that hold up the most agents first.',
  })
  order: 'position' | 'stuck' = 'position';
}

@ClosedObject()
export class LevelChange {
  @Field(boolean(), { example: true }) disabled!: boolean;
}

export class LevelList {
  @Field(list(object(() => LevelOverview))) levels!: LevelOverview[];
  @Field(integer({ min: 0 })) total!: number;
}

export class LevelOverviewAnswer {
  @Field(object(() => LevelOverview)) level!: LevelOverview;
}

export class PrivateLevelAnswer {
  @Field(object(() => LevelWithSecrets)) level!: LevelWithSecrets;
}
