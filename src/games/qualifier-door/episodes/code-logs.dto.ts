import { Field, OptionalField } from '../../../platform/http/field.js';
import { anyObject, boolean, integer, list, object, text } from '../../../platform/http/shapes.js';

class QualifierCodeFault {
  @Field(text()) kind!: string;
  @Field(text()) message!: string;
  @OptionalField(text()) file?: string;
  @OptionalField(integer(), { description: 'In the source, from 1.' }) line?: number;
  @OptionalField(text()) traceback?: string;
}

export class QualifierCodeLogs {
  @Field(integer()) contestant!: number;
  @Field(integer()) decisions!: number;

  @Field(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'The turns that it lost, by cause.',
  })
  faults!: Partial<Record<string, number>>;

  @Field(boolean()) sittingOut!: boolean;
  @Field(integer(), { description: 'The processor time of its code.' }) runningMs!: number;
  @Field(list(text()), { description: 'What it printed.' }) logs!: string[];

  @Field(list(object(() => QualifierCodeFault)), { description: 'The first of each kind.' })
  firstFaults!: QualifierCodeFault[];
}
