import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { dateTime, type Shape, text } from '../../platform/http/shapes.js';

const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Control}]/u;

/** Text that the public is shown, so it must show something. */
function caption(max: number): Shape {
  const anyText = text({ min: 1, max });
  return {
    ...anyText,
    flawOf: (value) =>
      anyText.flawOf(value) ?? (VISIBLE.test(value as string) ? undefined : 'must not be blank'),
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
