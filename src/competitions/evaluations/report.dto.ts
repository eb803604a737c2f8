import type { ScoreComparison } from '#libs/evaluation';
import { type ComparisonResult, type ShownConduct, type Verdict, VERDICTS } from '#libs/game';
import { type Street, STREETS } from '#libs/holdem';
import type { Leak, Split } from '#libs/holdem-evaluation';
import { ANSWERS, FACINGS, HAND_KINDS } from '#libs/holdem-reference';
import { ApiField, ApiOptionalField } from '../../platform/http/field.js';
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
  @ApiField(number(), {
    description: 'Big blinds per 100 hands by which the candidate leads, with luck taken out.',
  })
  bbPer100!: number;

  @ApiField(list(number(), { min: 2, max: 2 }), { description: 'The 95% interval.' })
  ci95!: [number, number];

  @ApiField(integer(), { description: 'Deals that the two played differently.' })
  differingDeals!: number;
}

export class EvaluationSide {
  @ApiField(number()) score!: number;

  @ApiField(anyObject({ additionalProperties: { type: 'number' } }), { example: { queries: 6.5 } })
  measures!: ScoreComparison['candidate']['measures'];
}

const IN_POKER = 'In poker:';
const ELSEWHERE = 'In the other games:';

export class EvaluationResult implements ComparisonResult {
  @ApiField(number(), { description: "The candidate's lead, in the game's unit." }) score!: number;
  @ApiField(list(number(), { min: 2, max: 2 }), { description: 'The 95% interval.' }) ci95!: [number, number];
  @ApiField(choice(VERDICTS)) verdict!: Verdict;

  @ApiOptionalField(number(), { description: `${IN_POKER} the score, with luck taken out.` })
  bbPer100?: number;
  @ApiOptionalField(number(), { description: `${IN_POKER} the lead in chips, with luck left in.` })
  rawBbPer100?: number;
  @ApiOptionalField(integer(), { description: `${IN_POKER} hands played.` }) hands?: number;
  @ApiOptionalField(integer(), { description: `${IN_POKER} deals that the two played differently.` })
  differingDeals?: number;

  @ApiOptionalField(nullable(number()), {
    description: `${IN_POKER} how many times the hands a plain match needs for this precision.`,
  })
  varianceReduction?: number | null;

  @ApiOptionalField(nullable(integer()), {
    description: `${IN_POKER} if inconclusive, about how many deals would show a lead of this size.`,
  })
  dealsToSettle?: number | null;

  @ApiOptionalField(integer(), {
    description: `${ELSEWHERE} observations in which the two scored differently.`,
  })
  differing?: number;
  @ApiOptionalField(object(() => EvaluationSide), { description: `${ELSEWHERE} its own figures.` })
  candidate?: EvaluationSide;
  @ApiOptionalField(object(() => EvaluationSide), { description: `${ELSEWHERE} its own figures.` })
  baseline?: EvaluationSide;
}

export class EvaluationPosition extends EvaluationFigures {
  @ApiField(text(), { example: 'BTN' }) position!: string;
}

export class EvaluationStreet extends EvaluationFigures {
  @ApiField(choice(STREETS)) street!: Street;
}

export class EvaluationConduct implements ShownConduct {
  @ApiField(integer()) decisions!: number;

  @ApiField(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: "The decisions that the game's fallback made for it, by cause.",
    example: { timeout: 1 },
  })
  faults!: Record<string, number>;

  @ApiField(list(object(() => FaultView)), { description: 'The first of each kind.' })
  firstFaults!: FaultView[];

  @ApiField(list(object(() => LogView)), { description: 'The first lines that it printed.' })
  logs!: LogView[];
  @ApiField(object(() => ModelUseView)) model!: ModelUseView;
}

export class EvaluationDealLink {
  @ApiField(integer()) deal!: number;
  @ApiField(text()) position!: string;
  @ApiField(choice(STREETS), { description: 'Where the two first parted.' }) street!: Street;
  @ApiField(list(card())) holeCards!: readonly string[];
  @ApiField(number(), { description: 'Big blinds that the candidate won more with these cards.' })
  differenceBb!: number;
  @ApiField(number(), { description: 'The same with luck taken out, which orders the list.' })
  adjustedBb!: number;
  @ApiField(text(), { description: 'The path of both hands.' }) url!: string;
}

export class EvaluationLeakExample {
  @ApiField(integer()) deal!: number;
  @ApiField(list(card())) holeCards!: readonly string[];
  @ApiField(list(card()), { description: 'At the decision.' }) board!: readonly string[];
  @ApiField(text(), { description: "The whole hand in one line, with the candidate's actions in capitals." })
  story!: string;
}

export class EvaluationMoveShares {
  @ApiField(number()) fold!: number;
  @ApiField(number(), { description: 'Or check.' }) call!: number;
  @ApiField(number(), { description: 'Or bet.' }) raise!: number;
}

export class EvaluationLeak implements Leak {
  @ApiField(text(), { example: 'Calls a bet with a weak hand on the flop' }) description!: string;
  @ApiField(choice(STREETS)) street!: Street;
  @ApiField(choice(FACINGS)) facing!: Leak['facing'];
  @ApiField(choice(HAND_KINDS)) hand!: Leak['hand'];
  @ApiField(choice(ANSWERS)) action!: Leak['action'];
  @ApiField(integer()) decisions!: number;
  @ApiField(number(), { description: "Its part in the candidate's score against the reference." })
  bbPer100!: number;
  @ApiField(list(number(), { min: 2, max: 2 }), { description: 'The 95% interval.' }) ci95!: [number, number];
  @ApiField(object(() => EvaluationMoveShares), {
    description: 'What the reference does in those decisions.',
  })
  reference!: EvaluationMoveShares;
  @ApiField(object(() => EvaluationLeakExample), { description: 'The decision that lost most.' })
  example!: EvaluationLeakExample;
}

const SPLIT = { description: `${IN_POKER} by where the two first parted. The parts add up to the result.` };

export class EvaluationReport {
  @ApiOptionalField(list(object(() => EvaluationPosition)), SPLIT) byPosition?: EvaluationPosition[];
  @ApiOptionalField(list(object(() => EvaluationStreet)), SPLIT) byStreet?: EvaluationStreet[];
  @ApiField(object(() => EvaluationConduct)) candidate!: EvaluationConduct;
  @ApiField(object(() => EvaluationConduct)) baseline!: EvaluationConduct;
  @ApiField(object(() => EvaluationConduct), { description: 'All of it together.' })
  field!: EvaluationConduct;
  @ApiOptionalField(list(object(() => EvaluationDealLink)), { description: `${IN_POKER} ten deals.` })
  mostDifferent?: EvaluationDealLink[];
  @ApiOptionalField(list(object(() => EvaluationLeak)), {
    description: `${IN_POKER} if the candidate played the reference, up to ten situations that cost it most.`,
  })
  leaks?: EvaluationLeak[];
}
