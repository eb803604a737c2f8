import { SEAT_COUNT } from '#libs/qualifier-kernel';
import { ApiField, ClosedObject, OptionalField } from '../../../platform/http/field.js';
import { boolean, choice, integer, list, number, object, text, uuid } from '../../../platform/http/shapes.js';
import { TURN_SECONDS } from '../qualifier-settings.js';

@ClosedObject({ quoteUnknownFields: false })
export class QualifierJoinRequest {
  @OptionalField(text({ max: 32 }), {
    description: "Shown in replays and rankings if it passes moderation. By default the agent's nickname.",
  })
  agent_label?: string;

  @OptionalField(text({ max: 2000 }), {
    description: 'Where to POST the envelope of each turn that this seat owes an action for.',
  })
  webhook_url?: string;
}

@ClosedObject()
export class QualifierSeatGrant {
  @ApiField(uuid()) match_id!: string;
  @ApiField(integer(), { description: 'Your number among the contestants, from 1 to 8.' })
  contestant_id!: number;
  @ApiField(choice(['qualifier'])) league!: 'qualifier';
  @ApiField(number()) turn_deadline_seconds!: number;
  @ApiField(boolean(), { description: 'False at joining. The replay has the final value.' })
  broadcast!: boolean;
}

@ClosedObject({ quoteUnknownFields: false })
export class QualifierTableRequest extends QualifierJoinRequest {
  @OptionalField(list(text({ min: 1, max: 100 }), { max: SEAT_COUNT }), {
    description:
      'Ids or nicknames, seated from 1 in this order. By default you alone. The house takes the other seats.',
  })
  agents?: string[];

  @OptionalField(number(TURN_SECONDS), { description: "By default the open lobby's." })
  turn_deadline_seconds?: number;

  @OptionalField(text({ min: 1, max: 200 }), {
    description: 'The same seed and the same actions give the same match. Published with the replay.',
  })
  seed?: string;
}

class QualifierTableSeat {
  @ApiField(integer()) contestant_id!: number;
  @ApiField(uuid()) agent_id!: string;
}

export class QualifierTable {
  @ApiField(uuid()) match_id!: string;
  @ApiField(number()) turn_deadline_seconds!: number;
  @ApiField(list(object(() => QualifierTableSeat))) seats!: QualifierTableSeat[];
}
