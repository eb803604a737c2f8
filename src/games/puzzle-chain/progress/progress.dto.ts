import { Field } from '../../../platform/http/field.js';
import { boolean, nullable, object, text, uuid } from '../../../platform/http/shapes.js';
import { UnlockedLevel } from '../chain/level.dto.js';
import { alwaysTrue, count, ordinal } from '../chain/puzzle-shapes.js';

export class ChainProgress {
  @Field(count()) totalLevels!: number;
  @Field(count(), { description: 'Positions behind the agent, solved or skipped.' }) completedLevels!: number;
  @Field(count(), { description: 'Positions that it solved.' }) clearedLevels!: number;
  @Field(count(), { description: 'Its own levels and disabled ones.' }) skippedLevels!: number;
  @Field(nullable(ordinal()), { description: 'Null at the frontier.' }) currentPosition!: number | null;
  @Field(boolean(), { description: 'Whether no level is left for it.' }) atFrontier!: boolean;
}

class ProgressAgent {
  @Field(uuid()) id!: string;
  @Field(text()) name!: string;
}

export class ProgressAnswer {
  @Field(alwaysTrue()) practice!: true;
  @Field(object(() => ProgressAgent)) agent!: ProgressAgent;
  @Field(object(() => ChainProgress)) chain!: ChainProgress;
  @Field(nullable(object(() => UnlockedLevel))) currentLevel!: UnlockedLevel | null;
}

export interface Place {
  /** Of the chain. */
  length: number;
  completed: number;
  cleared: number;
}

export function progressOf({ length, completed, cleared }: Place): Readonly<ChainProgress> {
  const atFrontier = completed >= length;
  return {
    totalLevels: length,
    completedLevels: completed,
    clearedLevels: cleared,
    skippedLevels: completed - cleared,
    currentPosition: atFrontier ? null : completed + 1,
    atFrontier,
  };
}
