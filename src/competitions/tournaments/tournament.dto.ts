import { IntersectionType, PickType } from '@nestjs/swagger';
import { GAME_NAMES, type GameName } from '#libs/games';
import { type Format, FORMATS, MAX_PLAYERS, MIN_PLAYERS, type TournamentResults } from '#libs/tournament';
import { ApiField, ApiOptionalField, Field, OptionalField } from '../../platform/http/field.js';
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
import { PlayerRequest } from '../../players/player.dto.js';
import { CreatePokerMatch } from '../../games/poker/opening/create-match.dto.js';
import { RunView } from '../runs/run.dto.js';

export class StartTournamentRequest extends PickType(CreatePokerMatch, ['seed', 'agentLimits'] as const) {
  @Field(
    list(
      object(() => PlayerRequest),
      { min: MIN_PLAYERS, max: MAX_PLAYERS },
    ),
    { description: 'No two with one name.' },
  )
  players!: PlayerRequest[];

  @OptionalField(list(choice(GAME_NAMES), { min: 1, max: GAME_NAMES.length }), {
    description: 'Default poker alone.',
  })
  games: GameName[] = ['poker'];

  @OptionalField(integer(), {
    description: 'Deals, matches or levels for each meeting. The default suits the game and the players.',
  })
  size?: number;

  @OptionalField(choice(FORMATS), { description: 'Default round-robin, or field if a player is a model.' })
  format?: Format;
}

export class TournamentPlayer {
  @ApiField(text()) name!: string;
  @ApiOptionalField(text(), { description: 'Why it takes no part.' }) notLoaded?: string;
}

export class TournamentGame {
  @ApiField(choice(GAME_NAMES)) game!: string;
  @ApiField(integer()) size!: number;
}

export class ExpectedModelUse {
  @ApiField(text()) player!: string;
  @ApiField(integer()) calls!: number;
  @ApiField(integer()) inputTokens!: number;
  @ApiField(integer()) outputTokens!: number;
  @ApiField(nullable(number()), { description: 'Null for a model with no prices.' }) costUsd!: number | null;
}

export class TournamentOutline {
  @ApiField(choice(FORMATS)) format!: Format;
  @ApiField(list(object(() => TournamentGame))) games!: TournamentGame[];
  @ApiField(list(object(() => TournamentPlayer))) players!: TournamentPlayer[];

  @ApiField(list(object(() => ExpectedModelUse)), {
    description: "For each model. Retries and a model's hidden reasoning come on top.",
  })
  expected!: ExpectedModelUse[];
}

export class TournamentEstimate extends TournamentOutline {
  @ApiOptionalField(text(), {
    description: "Why a start would be refused: today's model calls will not cover it.",
  })
  overQuota?: string;
}

export class TournamentProgress {
  @ApiField(integer(), { description: 'Observations, over all meetings and games.' }) played!: number;
  @ApiField(integer()) size!: number;
}

export class TournamentSummary extends IntersectionType(RunView, TournamentOutline) {
  @ApiField(object(() => TournamentProgress)) progress!: TournamentProgress;
}

export class TournamentView extends TournamentSummary {
  @ApiField(nullable(anyObject()), { description: 'Once it has finished: the same as its results.json.' })
  results!: TournamentResults | null;
}

export class TournamentList {
  @ApiField(list(object(() => TournamentSummary)), { description: 'Newest first.' })
  tournaments!: TournamentSummary[];
  @ApiField(integer()) total!: number;
}

export class ObservationQuery {
  @Field(choice(GAME_NAMES)) game!: GameName;
  @Field(text()) player!: string;
  @OptionalField(text(), { description: 'Where players meet each other.' }) opponent?: string;
  @Field(integer({ min: 1 })) number!: number;
}
