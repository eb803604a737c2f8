import type { Items, Level } from '#libs/puzzle-dsl';
import { Field } from '../../../platform/http/field.js';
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
  @Field(text()) id!: string;
  @Field(text()) title!: string;
  @Field(text()) author!: string;
  @Field(nullable(uuid()), { description: 'Null for a seed level.' }) authorAgentId!: string | null;
  @Field(boolean()) disabled!: boolean;

  @Field(choice(VERDICTS), {
    description: "The arena's solver could not work out a `doubtful` level, so it gets disabled.",
  })
  review!: Verdict;

  @Field(dateTime()) publishedAt!: Date;
  @Field(count(), { description: 'Agents that have started and must solve this level next.' })
  stuckAgents!: number;
}

export class LevelWithSecrets extends LevelOverview {
  @Field(anyObject(), { description: 'The whole package, with its hidden pipeline.' }) package!: Level;
  @Field(list(integerArray()), { description: "The pool that each agent's challenges are drawn from." })
  challengeInputs!: Items[];
}
