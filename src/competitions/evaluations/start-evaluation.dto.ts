import { PickType } from '@nestjs/swagger';
import { GAME_NAMES, type GameName } from '#libs/games';
import { MAX_PLAYERS } from '#libs/holdem';
import { Field, OptionalField } from '../../platform/http/field.js';
import { boolean, choice, integer, list, object, text } from '../../platform/http/shapes.js';
import { PlayerRequest } from '../../players/player.dto.js';
import { CreatePokerMatch } from '../../games/poker/opening/create-match.dto.js';

const REFUSED = { description: 'Refused, since it could carry what is hidden from one seating to the next.' };

export class EvaluationPlayer extends PlayerRequest {
  @OptionalField(boolean(), REFUSED) remote?: boolean;
  @OptionalField(text(), REFUSED) agentId?: string;
  @OptionalField(text(), REFUSED) memoryToken?: string;
}

const player = () => object(() => EvaluationPlayer);

const AS_IN_A_MATCH = ['startingStack', 'smallBlind', 'bigBlind', 'ante', 'seed', 'agentLimits'] as const;

export class StartEvaluationRequest extends PickType(CreatePokerMatch, AS_IN_A_MATCH) {
  @OptionalField(choice(GAME_NAMES), { description: 'Default poker. The stakes are for poker alone.' })
  game: GameName = 'poker';

  @Field(player(), { description: 'The player in question.' })
  candidate!: EvaluationPlayer;

  @Field(player(), { description: 'What it is compared with.' })
  baseline!: EvaluationPlayer;

  @OptionalField(list(player(), { min: 1, max: MAX_PLAYERS - 1 }), {
    description:
      'Opponents for each of the two in turn. Without it, they play each other in poker, and the house and the planner in the Qualifier.',
  })
  field?: EvaluationPlayer[];

  @OptionalField(integer(), {
    description: 'How many deals, matches or levels. The default suits the game and the players.',
  })
  size?: number;

  @OptionalField(integer(), { description: "Poker's word for the size." })
  deals?: number;
}
