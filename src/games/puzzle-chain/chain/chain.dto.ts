import { ApiField } from '../../../platform/http/field.js';
import { choice, object } from '../../../platform/http/shapes.js';
import type { ChainCounts } from './chain.js';
import { alwaysTrue, count, ordinal } from './puzzle-shapes.js';

export class ChainSummary {
  @ApiField(count()) totalLevels!: number;
  @ApiField(choice([1])) firstPosition!: 1;
  @ApiField(count(), { description: 'The last position, or 0 in an empty chain.' }) frontierPosition!: number;
  @ApiField(ordinal()) nextAppendPosition!: number;
  @ApiField(alwaysTrue()) appendOnly!: true;
}

export class ChainAnswer {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(object(() => ChainSummary)) chain!: ChainSummary;
}

export const summaryOf = ({ length }: ChainCounts): ChainSummary => ({
  totalLevels: length,
  firstPosition: 1,
  frontierPosition: length,
  nextAppendPosition: length + 1,
  appendOnly: true,
});
