import { ApiField, OptionalField } from '../../../platform/http/field.js';
import { integer, list, object, text, uuid } from '../../../platform/http/shapes.js';
import { SeatLogLine, SeatReport } from '../hosted/seat-report.dto.js';

export class SeatLogsQuery {
  @OptionalField(integer({ min: 0 }), { description: 'Default: the seat that the key opens.' })
  seat?: number;

  @OptionalField(text()) seatKey?: string;
}

export class PokerSeatLogs extends SeatReport {
  @ApiField(uuid()) matchId!: string;
  @ApiField(integer()) seat!: number;
  @ApiField(list(object(() => SeatLogLine))) logs!: SeatLogLine[];
}
