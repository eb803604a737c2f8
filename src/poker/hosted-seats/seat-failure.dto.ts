import { Field } from '../../platform/http/field.js';
import { text } from '../../platform/http/shapes.js';

/** Also stored, with a seat and with an evaluation. */
export class SeatFailure {
  @Field(text(), { example: 'no-credit' }) reason!: string;
  @Field(text()) message!: string;
}
