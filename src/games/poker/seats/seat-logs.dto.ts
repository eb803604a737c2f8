import { Field, OptionalField } from '../../../platform/http/field.js';
import { integer, list, object, text, uuid } from '../../../platform/http/shapes.js';
import { SeatLogLine, SeatReport } from '../hosted/seat-report.dto.js';

export class SeatLogsQuery {
  @OptionalField(integer({ min: 0 }), { description: 'Default: the seat that the key opens.' })
  seat?: number;

  @OptionalField(text()) seatKey?: string;
}

export class PokerSeatLogs extends SeatReport {
  @Field(uuid()) matchId!: string;
  @Field(integer()) seat!: number;
  @Field(list(object(() => SeatLogLine))) logs!: SeatLogLine[];
}
