import { ApiField, ClosedObject, OptionalField } from '../../platform/http/field.js';
import { dateTime, integer, list, object, text } from '../../platform/http/shapes.js';

export class SetAsideWork {
  @ApiField(text()) queue!: string;
  @ApiField(text(), { description: 'The id of the match, level or delivery.' }) rowId!: string;
  @ApiField(text(), { description: 'From the last attempt.' }) error!: string;
  @ApiField(dateTime()) setAsideAt!: Date;
}

export class SetAsidePage {
  @ApiField(list(object(() => SetAsideWork))) work!: SetAsideWork[];
  @ApiField(integer()) total!: number;
}

@ClosedObject()
export class RetryRequest {
  @OptionalField(text({ max: 100 })) queue?: string;
  @OptionalField(text({ max: 100 })) rowId?: string;
}

export class RetryAnswer {
  @ApiField(integer()) retried!: number;
}
