import { type Street, STREETS } from '#libs/holdem';
import { type Conduct, type ModelUse, type Result, type Split, VERDICTS } from '#libs/holdem-evaluation';
import { Field, OptionalField } from '../../../platform/http/field.js';
import {
  anyObject,
  choice,
  integer,
  list,
  nullable,
  number,
  object,
  text,
} from '../../../platform/http/shapes.js';
import { card } from '../../schemas/hand.dto.js';

export class EvaluationFigures implements Split {
  @Field(number(), {
    description: 'Big blinds per 100 hands by which the candidate leads, with luck taken out.',
  })
  bbPer100!: number;

  @Field(list(number(), { min: 2, max: 2 }), { description: 'The 95% interval.' })
  ci95!: [number, number];

  @Field(integer(), { description: 'Deals that the two played differently.' })
  differingDeals!: number;
}

export class EvaluationResult extends EvaluationFigures implements Result {
  @Field(choice(VERDICTS)) verdict!: Result['verdict'];
  @Field(integer()) hands!: number;

  @Field(nullable(number()), {
    description: 'How many times the hands a plain match needs for this precision.',
  })
  varianceReduction!: number | null;

  @Field(number(), { description: 'The lead in chips, with luck left in.' })
  rawBbPer100!: number;

  @Field(nullable(integer()), {
    description: 'If inconclusive, about how many deals would show a lead of this size.',
  })
  dealsToSettle!: number | null;
}

export class EvaluationPosition extends EvaluationFigures {
  @Field(text(), { example: 'BTN' }) position!: string;
}

export class EvaluationStreet extends EvaluationFigures {
  @Field(choice(STREETS)) street!: Street;
}

export class EvaluationModelUse implements ModelUse {
  @Field(integer(), { description: 'Calls that the provider answered.' }) calls!: number;
  @Field(integer()) inputTokens!: number;
  @Field(integer()) outputTokens!: number;
  @Field(nullable(number()), { description: 'Null if it is not known, as for a model with no prices.' })
  costUsd!: number | null;
}

export class EvaluationFault {
  @Field(text()) kind!: string;
  @Field(text()) message!: string;
  @OptionalField(integer(), { description: 'In the source, from 1.' }) line?: number;
  @Field(integer()) deal!: number;
}

export class EvaluationConduct implements Conduct {
  @Field(integer()) decisions!: number;

  @Field(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'The decisions that were checked or folded for it, by cause.',
    example: { timeout: 1 },
  })
  faults!: Record<string, number>;

  @Field(list(object(() => EvaluationFault)), { description: 'The first of each kind.' })
  firstFaults!: EvaluationFault[];

  @Field(object(() => EvaluationModelUse)) model!: EvaluationModelUse;
}

export class EvaluationDealLink {
  @Field(integer()) deal!: number;
  @Field(text()) position!: string;
  @Field(choice(STREETS), { description: 'Where the two first parted.' }) street!: Street;
  @Field(list(card())) holeCards!: readonly string[];
  @Field(number(), { description: 'Big blinds that the candidate won more with these cards.' })
  differenceBb!: number;
  @Field(number(), { description: 'The same with luck taken out, which orders the list.' })
  adjustedBb!: number;
  @Field(text(), { description: 'The path of both hands.' }) url!: string;
}

const SPLIT = { description: 'By where the two first parted. The parts add up to the result.' };

export class EvaluationReport {
  @Field(list(object(() => EvaluationPosition)), SPLIT) byPosition!: EvaluationPosition[];
  @Field(list(object(() => EvaluationStreet)), SPLIT) byStreet!: EvaluationStreet[];
  @Field(object(() => EvaluationConduct)) candidate!: EvaluationConduct;
  @Field(object(() => EvaluationConduct)) baseline!: EvaluationConduct;
  @Field(object(() => EvaluationConduct), { description: 'All of it together.' }) field!: EvaluationConduct;
  @Field(list(object(() => EvaluationDealLink))) mostDifferent!: EvaluationDealLink[];
}
