import { ApiProperty } from '@nestjs/swagger';
import { ApiField, OptionalField } from '../../platform/http/field.js';
import { boolean, integer, list, object, uuid } from '../../platform/http/shapes.js';
import { PokerListedMatch } from '../../games/poker/listing/match-list.dto.js';
import { PokerSeatLogs } from '../../games/poker/seats/seat-logs.dto.js';
import { PuzzleSessionSummary } from '../../games/puzzle-chain/standings/solver-records.js';
import { doorSchema } from '../../games/qualifier-door/documents/door-schemas.js';
import type { HeldSeat } from '../../games/qualifier-door/history/history-schemas.js';

export class ActivityQuery {
  @OptionalField(integer({ min: 1, max: 200 }), { description: 'For each game.' })
  limit: number = 20;

  @OptionalField(integer({ min: 0, max: 1_000_000 }), { description: 'In each game.' })
  offset: number = 0;
}

class OlderActivity {
  @ApiField(boolean()) poker!: boolean;
  @ApiField(boolean()) qualifier!: boolean;
  @ApiField(boolean()) puzzles!: boolean;
}

export class AgentMatchLogs {
  @ApiField(list(object(() => PokerSeatLogs))) seats!: PokerSeatLogs[];
}

export class AgentActivity {
  @ApiField(list(object(() => PokerListedMatch)), { description: 'Matches that it created or sits in.' })
  poker!: PokerListedMatch[];

  @ApiProperty({ type: 'array', items: doorSchema('QualifierHeldSeat') }) qualifier!: HeldSeat[];
  @ApiField(list(object(() => PuzzleSessionSummary))) puzzles!: PuzzleSessionSummary[];

  @ApiField(list(uuid()), { description: 'The matches in `qualifier` that its uploaded code played.' })
  qualifierWithLogs!: string[];

  @ApiField(object(() => OlderActivity)) hasMore!: OlderActivity;
}
