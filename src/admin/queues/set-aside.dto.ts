import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { dateTime, integer, list, object, text } from '../../platform/http/shapes.js';

export class SetAsideWork {
  @Field(text()) queue!: string;
  @Field(text(), { description: 'The id of the match, level or delivery.' }) rowId!: string;
  @Field(text(), { description: 'From the last attempt.' }) error!: string;
  @Field(dateTime()) setAsideAt!: Date;
}

export class SetAsidePage {
  @Field(list(object(() => SetAsideWork))) work!: SetAsideWork[];
  @Field(integer()) total!: number;
}

@ClosedObject()
export class RetryRequest {
  @OptionalField(text({ max: 100 })) queue?: string;
  @OptionalField(text({ max: 100 })) rowId?: string;
}

export class RetryAnswer {
  @Field(integer()) retried!: number;
}
