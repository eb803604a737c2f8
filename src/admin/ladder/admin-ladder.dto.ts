import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { dateTime, text } from '../../platform/http/shapes.js';

@ClosedObject()
export class VoidRequest {
  @Field(text({ min: 1, max: 500 }), { description: 'Shown to the public.', example: 'Two seats colluded.' })
  reason!: string;
}

@ClosedObject()
export class FreezeRequest {
  @Field(text({ min: 1, max: 200 }), { example: 'Final standings' }) title!: string;
  @OptionalField(dateTime(), { description: 'As on the ladders.' }) from?: string;
  @OptionalField(dateTime(), { description: 'As on the ladders.' }) until?: string;
}
