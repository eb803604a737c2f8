import type { Failure, Pause } from '#libs/players';
import { Field } from '../platform/http/field.js';
import { dateTime, text } from '../platform/http/shapes.js';

export class SeatFailure implements Failure {
  @Field(text(), { example: 'no-credit' }) reason!: string;
  @Field(text()) message!: string;
}

export class SeatPause implements Pause {
  @Field(text(), { example: 'sandbox-time' }) reason!: string;
  @Field(text()) message!: string;
  @Field(dateTime(), { description: 'When it tries again.' }) until!: string;
}
