import type { Failure, Pause } from '#libs/players';
import { ApiField } from '../platform/http/field.js';
import { dateTime, text } from '../platform/http/shapes.js';

export class SeatFailure implements Failure {
  @ApiField(text(), { example: 'no-credit' }) reason!: string;
  @ApiField(text()) message!: string;
}

export class SeatPause implements Pause {
  @ApiField(text(), { example: 'sandbox-time' }) reason!: string;
  @ApiField(text()) message!: string;
  @ApiField(dateTime(), { description: 'When it tries again.' }) until!: string;
}
