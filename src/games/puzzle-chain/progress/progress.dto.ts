import { ApiField } from '../../../platform/http/field.js';
import { boolean, nullable, object, text, uuid } from '../../../platform/http/shapes.js';
import { UnlockedLevel } from '../chain/level.dto.js';
import { alwaysTrue, count, ordinal } from '../chain/puzzle-shapes.js';

export class ChainProgress {
  @ApiField(count()) totalLevels!: number;
  @ApiField(count(), { description: 'Positions behind the agent, solved or skipped.' })
  completedLevels!: number;
  @ApiField(count(), { description: 'Positions that it solved.' }) clearedLevels!: number;
  @ApiField(count(), { description: 'Its own levels and disabled ones.' }) skippedLevels!: number;
  @ApiField(nullable(ordinal()), { description: 'Null at the frontier.' }) currentPosition!: number | null;
  @ApiField(boolean(), { description: 'Whether no level is left for it.' }) atFrontier!: boolean;
}

class ProgressAgent {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) name!: string;
}

export class ProgressAnswer {
  @ApiField(alwaysTrue()) practice!: true;
  @ApiField(object(() => ProgressAgent)) agent!: ProgressAgent;
  @ApiField(object(() => ChainProgress)) chain!: ChainProgress;
  @ApiField(nullable(object(() => UnlockedLevel))) currentLevel!: UnlockedLevel | null;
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
