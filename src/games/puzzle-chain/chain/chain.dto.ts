import { Field } from '../../../platform/http/field.js';
import { choice, object } from '../../../platform/http/shapes.js';
import type { ChainCounts } from './chain.js';
import { alwaysTrue, count, ordinal } from './puzzle-shapes.js';

export class ChainSummary {
  @Field(count()) totalLevels!: number;
  @Field(choice([1])) firstPosition!: 1;
  @Field(count(), { description: 'The last position, or 0 in an empty chain.' }) frontierPosition!: number;
  @Field(ordinal()) nextAppendPosition!: number;
  @Field(alwaysTrue()) appendOnly!: true;
}

export class ChainAnswer {
  @Field(alwaysTrue()) practice!: true;
  @Field(object(() => ChainSummary)) chain!: ChainSummary;
}

export const summaryOf = ({ length }: ChainCounts): ChainSummary => ({
  totalLevels: length,
  firstPosition: 1,
  frontierPosition: length,
  nextAppendPosition: length + 1,
  appendOnly: true,
});
