import type { ScoreComparison } from '#libs/evaluation';
import { type ComparisonResult, type ShownConduct, type Verdict, VERDICTS } from '#libs/game';
import { type Street, STREETS } from '#libs/holdem';
import type { Split } from '#libs/holdem-evaluation';
import { Field, OptionalField } from '../../platform/http/field.js';
import {
  anyObject,
  choice,
  integer,
  list,
  nullable,
  number,
  object,
  text,
} from '../../platform/http/shapes.js';
import { card } from '../../games/poker/schemas/hand.dto.js';
import { FaultView, LogView, ModelUseView } from '../runs/run.dto.js';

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

export class EvaluationSide {
  @Field(number()) score!: number;

  @Field(anyObject({ additionalProperties: { type: 'number' } }), { example: { queries: 6.5 } })
  measures!: ScoreComparison['candidate']['measures'];
}

const IN_POKER = 'In poker:';
const ELSEWHERE = 'In the other games:';

export class EvaluationResult implements ComparisonResult {
  @Field(number(), { description: "The candidate's lead, in the game's unit." }) score!: number;
  @Field(list(number(), { min: 2, max: 2 }), { description: 'The 95% interval.' }) ci95!: [number, number];
  @Field(choice(VERDICTS)) verdict!: Verdict;

  @OptionalField(number(), { description: `${IN_POKER} the score, with luck taken out.` }) bbPer100?: number;
  @OptionalField(number(), { description: `${IN_POKER} the lead in chips, with luck left in.` })
  rawBbPer100?: number;
  @OptionalField(integer(), { description: `${IN_POKER} hands played.` }) hands?: number;
  @OptionalField(integer(), { description: `${IN_POKER} deals that the two played differently.` })
  differingDeals?: number;

  @OptionalField(nullable(number()), {
    description: `${IN_POKER} how many times the hands a plain match needs for this precision.`,
  })
  varianceReduction?: number | null;

  @OptionalField(nullable(integer()), {
    description: `${IN_POKER} if inconclusive, about how many deals would show a lead of this size.`,
  })
  dealsToSettle?: number | null;

  @OptionalField(integer(), { description: `${ELSEWHERE} observations in which the two scored differently.` })
  differing?: number;
  @OptionalField(object(() => EvaluationSide), { description: `${ELSEWHERE} its own figures.` })
  candidate?: EvaluationSide;
  @OptionalField(object(() => EvaluationSide), { description: `${ELSEWHERE} its own figures.` })
  baseline?: EvaluationSide;
}

export class EvaluationPosition extends EvaluationFigures {
  @Field(text(), { example: 'BTN' }) position!: string;
}

export class EvaluationStreet extends EvaluationFigures {
  @Field(choice(STREETS)) street!: Street;
}

export class EvaluationConduct implements ShownConduct {
  @Field(integer()) decisions!: number;

  @Field(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: "The decisions that the game's fallback made for it, by cause.",
    example: { timeout: 1 },
  })
  faults!: Record<string, number>;

  @Field(list(object(() => FaultView)), { description: 'The first of each kind.' })
  firstFaults!: FaultView[];

  @Field(list(object(() => LogView)), { description: 'The first lines that it printed.' }) logs!: LogView[];
  @Field(object(() => ModelUseView)) model!: ModelUseView;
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

const SPLIT = { description: `${IN_POKER} by where the two first parted. The parts add up to the result.` };

export class EvaluationReport {
  @OptionalField(list(object(() => EvaluationPosition)), SPLIT) byPosition?: EvaluationPosition[];
  @OptionalField(list(object(() => EvaluationStreet)), SPLIT) byStreet?: EvaluationStreet[];
  @Field(object(() => EvaluationConduct)) candidate!: EvaluationConduct;
  @Field(object(() => EvaluationConduct)) baseline!: EvaluationConduct;
  @Field(object(() => EvaluationConduct), { description: 'All of it together.' }) field!: EvaluationConduct;
  @OptionalField(list(object(() => EvaluationDealLink)), { description: `${IN_POKER} ten deals.` })
  mostDifferent?: EvaluationDealLink[];
}
