import { Matches } from 'class-validator';
import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { dateTime, saying, type Shape, text } from '../../platform/http/shapes.js';

const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Control}]/u;

/** The public sees this text, so it must have a visible character. */
function caption(max: number): Shape {
  const anyText = text({ min: 1, max });
  return {
    ...anyText,
    rules: (options) => [...anyText.rules(options), Matches(VISIBLE, saying('must not be blank', options))],
  };
}

@ClosedObject()
export class VoidRequest {
  @Field(caption(500), { description: 'Shown to the public.', example: 'Two seats colluded.' })
  reason!: string;
}

@ClosedObject()
export class FreezeRequest {
  @Field(caption(200), { example: 'Final standings' }) title!: string;
  @OptionalField(dateTime(), { description: 'As on the ladders.' }) from?: string;
  @OptionalField(dateTime(), { description: 'As on the ladders. It must have passed.' }) until?: string;
}
