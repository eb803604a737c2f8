import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
import { anyObject, boolean, integer, list, object, text } from '../../../platform/http/shapes.js';

class QualifierCodeFault {
  @ApiField(text()) kind!: string;
  @ApiField(text()) message!: string;
  @ApiOptionalField(text()) file?: string;
  @ApiOptionalField(integer(), { description: 'In the source, from 1.' }) line?: number;
  @ApiOptionalField(text()) traceback?: string;
}

export class QualifierCodeLogs {
  @ApiField(integer()) contestant!: number;
  @ApiField(integer()) decisions!: number;

  @ApiField(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'The turns that it lost, by cause.',
  })
  faults!: Partial<Record<string, number>>;

  @ApiField(boolean()) sittingOut!: boolean;
  @ApiField(integer(), { description: 'The processor time of its code.' }) runningMs!: number;
  @ApiField(list(text()), { description: 'What it printed.' }) logs!: string[];

  @ApiField(list(object(() => QualifierCodeFault)), { description: 'The first of each kind.' })
  firstFaults!: QualifierCodeFault[];
}
