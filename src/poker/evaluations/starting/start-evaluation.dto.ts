import { PickType } from '@nestjs/swagger';
import { MAX_PLAYERS } from '#libs/holdem';
import { DEFAULT_DEALS, MAX_DEALS, MIN_DEALS } from '#libs/holdem-evaluation';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { integer, list, object } from '../../../platform/http/shapes.js';
import { CreatePokerMatch, PokerPlayerSpec } from '../../opening/create-match.dto.js';

const player = () => object(() => PokerPlayerSpec);

const AS_IN_A_MATCH = ['startingStack', 'smallBlind', 'bigBlind', 'ante', 'seed', 'agentLimits'] as const;

export class StartEvaluationRequest extends PickType(CreatePokerMatch, AS_IN_A_MATCH) {
  @Field(player(), { description: 'The player in question: a policy, a source or a preset.' })
  candidate!: PokerPlayerSpec;

  @Field(player(), { description: 'What it is compared with.' })
  baseline!: PokerPlayerSpec;

  @OptionalField(list(player(), { min: 1, max: MAX_PLAYERS - 1 }), {
    description: 'Opponents for each of the two in turn. Without it, the two play each other.',
  })
  field?: PokerPlayerSpec[];

  @OptionalField(integer({ min: MIN_DEALS, max: MAX_DEALS }), {
    description: `Default ${DEFAULT_DEALS}. Each is played once in every seat rotation.`,
  })
  deals: number = DEFAULT_DEALS;
}
