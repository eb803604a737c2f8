import type { Items, Level } from '#libs/puzzle-dsl';
import { ApiField } from '../../../platform/http/field.js';
import {
  anyObject,
  boolean,
  choice,
  dateTime,
  list,
  nullable,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { count, integerArray } from '../chain/puzzle-shapes.js';
import { type Verdict, VERDICTS } from '../review/level-review.entity.js';
import { PositionActivity } from '../standings/position-stats.js';

export class LevelOverview extends PositionActivity {
  @ApiField(text()) id!: string;
  @ApiField(text()) title!: string;
  @ApiField(text()) author!: string;
  @ApiField(nullable(uuid()), { description: 'Null for a seed level.' }) authorAgentId!: string | null;
  @ApiField(boolean()) disabled!: boolean;

  @ApiField(choice(VERDICTS), {
    description: "The arena's solver could not work out a `doubtful` level, so it gets disabled.",
  })
  review!: Verdict;

  @ApiField(dateTime()) publishedAt!: Date;
  @ApiField(count(), { description: 'Agents that have started and must solve this level next.' })
  stuckAgents!: number;
}

export class LevelWithSecrets extends LevelOverview {
  @ApiField(anyObject(), { description: 'The whole package, with its hidden pipeline.' }) package!: Level;
  @ApiField(list(integerArray()), { description: "The pool that each agent's challenges are drawn from." })
  challengeInputs!: Items[];
}
