import { Field } from '../../platform/http/field.js';
import { dateTime, text } from '../../platform/http/shapes.js';

/** Also stored, with a match and with an evaluation. */
export class SeatPause {
  @Field(text(), { example: 'sandbox-time' }) reason!: string;
  @Field(text()) message!: string;
  @Field(dateTime(), { description: 'When it tries again.' }) until!: string;
}
