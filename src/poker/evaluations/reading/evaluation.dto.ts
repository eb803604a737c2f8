import { Field } from '../../../platform/http/field.js';
import {
  choice,
  dateTime,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { SeatFailure, SeatPause } from '../../hosted-seats/index.js';
import { PokerHandRecord } from '../../schemas/hand.dto.js';
import { PokerFrame } from '../../watching/frame.dto.js';
import { EVALUATION_STATUSES, type EvaluationStatus } from '../storage/evaluation.entity.js';
import { EvaluationModelUse, EvaluationReport, EvaluationResult } from './report.dto.js';

export class EvaluationProgress {
  @Field(integer()) dealsPlayed!: number;
  @Field(integer()) deals!: number;
}

export class EvaluationSummary {
  @Field(uuid()) id!: string;
  @Field(choice(EVALUATION_STATUSES)) status!: EvaluationStatus;
  @Field(text()) candidate!: string;
  @Field(text()) baseline!: string;
  @Field(list(text())) field!: string[];
  @Field(text(), { description: 'Send it again to deal the same cards.' }) seed!: string;
  @Field(dateTime()) createdAt!: Date;
  @Field(nullable(dateTime())) endedAt!: Date | null;
  @Field(object(() => EvaluationProgress)) progress!: EvaluationProgress;

  @Field(nullable(object(() => SeatPause)), { description: 'Why a running evaluation is waiting.' })
  paused!: SeatPause | null;

  @Field(nullable(object(() => SeatFailure)), { description: 'Why it failed.' })
  failure!: SeatFailure | null;

  @Field(object(() => EvaluationModelUse), { description: 'Of all players, so far.' })
  modelUse!: EvaluationModelUse;

  @Field(nullable(object(() => EvaluationResult)), { description: 'Only once it has finished.' })
  result!: EvaluationResult | null;
}

export class EvaluationView extends EvaluationSummary {
  @Field(nullable(object(() => EvaluationReport))) report!: EvaluationReport | null;
}

export class EvaluationList {
  @Field(list(object(() => EvaluationSummary)), { description: 'Newest first.' })
  evaluations!: EvaluationSummary[];
  @Field(integer()) total!: number;
}

export class EvaluationHand {
  @Field(choice(['candidate', 'baseline'])) side!: 'candidate' | 'baseline';
  @Field(integer()) seat!: number;
  @Field(text()) position!: string;
  @Field(number()) netBb!: number;
  @Field(object(() => PokerHandRecord)) hand!: PokerHandRecord;
  @Field(list(object(() => PokerFrame)), { description: 'With all cards open.' }) frames!: PokerFrame[];
}

export class EvaluationDeal {
  @Field(integer()) deal!: number;

  @Field(list(object(() => EvaluationHand)), {
    description: 'Each side with the same cards in the same seat.',
  })
  hands!: EvaluationHand[];
}
