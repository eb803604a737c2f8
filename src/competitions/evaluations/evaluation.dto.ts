import type { ObservationRow } from '#libs/evaluation';
import { GAME_NAMES } from '#libs/games';
import type { PlayerVersion } from '#libs/players';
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
import { PokerHandRecord } from '../../games/poker/schemas/hand.dto.js';
import { PokerFrame } from '../../games/poker/watching/frame.dto.js';
import { RunView } from '../runs/run.dto.js';
import { EvaluationReport, EvaluationResult } from './report.dto.js';

/** Poker has words of its own for the two. */
export class EvaluationProgress {
  @OptionalField(integer()) played?: number;
  @OptionalField(integer()) size?: number;
  @OptionalField(integer()) dealsPlayed?: number;
  @OptionalField(integer()) deals?: number;
}

export class EvaluationSummary extends RunView {
  @Field(choice(GAME_NAMES)) game!: string;
  @Field(text()) candidate!: string;
  @Field(text()) baseline!: string;
  @Field(list(text())) field!: string[];

  @Field(list(anyObject()), {
    description: "Each player's hash, or its model's settings and prompt, in the same order.",
  })
  versions!: readonly PlayerVersion[];

  @Field(object(() => EvaluationProgress)) progress!: EvaluationProgress;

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

export class EvaluationObservation implements ObservationRow {
  @Field(integer()) number!: number;
  @Field(nullable(number()), { description: 'Its score, with luck left in.' }) candidate!: number | null;
  @Field(nullable(number())) baseline!: number | null;
  @Field(nullable(number()), {
    description: "The candidate's lead. The mean of these is the result's score.",
  })
  difference!: number | null;
}

export class EvaluationObservations {
  @Field(list(object(() => EvaluationObservation))) observations!: EvaluationObservation[];
}
