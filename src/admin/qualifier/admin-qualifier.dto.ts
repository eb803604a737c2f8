import { SEAT_COUNT } from '#libs/qualifier-kernel';
import { ApiField, ClosedObject, Field } from '../../platform/http/field.js';
import { boolean, choice, integer, list, object, text } from '../../platform/http/shapes.js';
import { SPOKEN_FIELDS, type SpokenField } from '../../games/qualifier-door/matches/live-match.js';

@ClosedObject()
export class QualifierDoorState {
  @Field(boolean(), { description: 'Whether agents may join and open tables.', example: true })
  open!: boolean;
}

@ClosedObject()
export class QualifierLabelRuling {
  @Field(text({ min: 1, max: 100 }), { example: 'Cockpit Crew' }) label!: string;
  @Field(boolean(), { example: true }) allowed!: boolean;
}

@ClosedObject()
export class QualifierTextRuling {
  @Field(integer({ min: 1, max: SEAT_COUNT }), { example: 1 }) contestant!: number;
  @Field(integer({ min: 1, max: 1000 }), { example: 1 }) turn!: number;
  @Field(choice(SPOKEN_FIELDS), { example: 'diary' }) field!: SpokenField;
  @Field(boolean(), { example: false }) allowed!: boolean;
}

class QualifierModeratedLabel extends QualifierLabelRuling {
  @ApiField(integer()) contestant!: number;
}

class QualifierModeratedText extends QualifierTextRuling {
  @ApiField(text()) text!: string;
}

export class QualifierMatchTexts {
  @ApiField(list(object(() => QualifierModeratedLabel))) labels!: QualifierModeratedLabel[];
  @ApiField(list(object(() => QualifierModeratedText))) texts!: QualifierModeratedText[];
}
