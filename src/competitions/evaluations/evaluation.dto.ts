import type { ObservationRow } from '#libs/evaluation';
import { GAME_NAMES } from '#libs/games';
import type { PlayerVersion } from '#libs/players';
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
import { PokerHandRecord } from '../../games/poker/schemas/hand.dto.js';
import { PokerFrame } from '../../games/poker/watching/frame.dto.js';
import { RunView } from '../runs/run.dto.js';
import { EvaluationReport, EvaluationResult } from './report.dto.js';

/** Counts of observations. Poker has its own names for the same two counts. */
export class EvaluationProgress {
  @ApiOptionalField(integer()) played?: number;
  @ApiOptionalField(integer()) size?: number;
  @ApiOptionalField(integer()) dealsPlayed?: number;
  @ApiOptionalField(integer()) deals?: number;
}

export class EvaluationSummary extends RunView {
  @ApiField(choice(GAME_NAMES)) game!: string;
  @ApiField(text()) candidate!: string;
  @ApiField(text()) baseline!: string;
  @ApiField(list(text())) field!: string[];

  @ApiField(list(anyObject()), {
    description: "Each player's hash, or its model's settings and prompt, in the same order.",
  })
  versions!: readonly PlayerVersion[];

  @ApiField(object(() => EvaluationProgress)) progress!: EvaluationProgress;

  @ApiField(nullable(object(() => EvaluationResult)), { description: 'Only once it has finished.' })
  result!: EvaluationResult | null;
}

export class EvaluationView extends EvaluationSummary {
  @ApiField(nullable(object(() => EvaluationReport))) report!: EvaluationReport | null;
}

export class EvaluationList {
  @ApiField(list(object(() => EvaluationSummary)), { description: 'Newest first.' })
  evaluations!: EvaluationSummary[];
  @ApiField(integer()) total!: number;
}

export class EvaluationHand {
  @ApiField(choice(['candidate', 'baseline'])) side!: 'candidate' | 'baseline';
  @ApiField(integer()) seat!: number;
  @ApiField(text()) position!: string;
  @ApiField(number()) netBb!: number;
  @ApiField(object(() => PokerHandRecord)) hand!: PokerHandRecord;
  @ApiField(list(object(() => PokerFrame)), { description: 'With all cards open.' }) frames!: PokerFrame[];
}

export class EvaluationDeal {
  @ApiField(integer()) deal!: number;

  @ApiField(list(object(() => EvaluationHand)), {
    description: 'Each side with the same cards in the same seat.',
  })
  hands!: EvaluationHand[];
}

export class EvaluationObservation implements ObservationRow {
  @ApiField(integer()) number!: number;
  @ApiField(nullable(number()), { description: 'Its score, with luck left in.' }) candidate!: number | null;
  @ApiField(nullable(number())) baseline!: number | null;
  @ApiField(nullable(number()), {
    description: "The candidate's lead. The mean of these is the result's score.",
  })
  difference!: number | null;
}

export class EvaluationObservations {
  @ApiField(list(object(() => EvaluationObservation))) observations!: EvaluationObservation[];
}
