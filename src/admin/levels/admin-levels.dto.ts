import { ApiField, ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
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
  @ApiField(list(object(() => LevelOverview))) levels!: LevelOverview[];
  @ApiField(integer({ min: 0 })) total!: number;
}

export class LevelOverviewAnswer {
  @ApiField(object(() => LevelOverview)) level!: LevelOverview;
}

export class PrivateLevelAnswer {
  @ApiField(object(() => LevelWithSecrets)) level!: LevelWithSecrets;
}
