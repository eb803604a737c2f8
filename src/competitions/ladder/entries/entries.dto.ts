import { ApiField, ClosedObject } from '../../../platform/http/field.js';
import {
  choice,
  dateTime,
  integer,
  list,
  nullable,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { CodeRequest } from '../../../players/player.dto.js';

const PAUSE_REASONS = ['walked-away', 'timeouts', 'faults', 'not-eligible'] as const;
const VERSION_STATUSES = ['waiting', 'playing', 'paused', 'settled', 'retired'] as const;
const QUEUE_STATUSES = ['idle', 'waiting', 'playing', 'paused'] as const;

/** Code on a ladder cannot call a model. */
@ClosedObject()
export class LadderUpload extends CodeRequest {}

/** A stored format. */
export class LadderPause {
  @ApiField(choice(PAUSE_REASONS)) reason!: (typeof PAUSE_REASONS)[number];
  @ApiField(text(), { description: 'What happened, and how to go on.' }) message!: string;
  @ApiField(nullable(uuid())) matchId!: string | null;
}

class LadderSeating {
  @ApiField(nullable(uuid()), { description: 'The match that it is playing.' }) matchId!: string | null;
  @ApiField(nullable(integer({ min: 0 })), {
    description: 'From 0. In the Qualifier, seat 0 is contestant 1.',
  })
  seat!: number | null;

  @ApiField(nullable(object(() => LadderPause)), { description: 'Stays until it next plays a sound match.' })
  lastPause!: LadderPause | null;
}

export class LadderVersion extends LadderSeating {
  @ApiField(integer({ min: 1 })) version!: number;
  @ApiField(choice(VERSION_STATUSES)) status!: (typeof VERSION_STATUSES)[number];
  @ApiField(integer({ min: 0 })) matches!: number;
  @ApiField(text()) sourceSha256!: string;
  @ApiField(dateTime()) createdAt!: Date;
}

export class LadderVersionList {
  @ApiField(list(object(() => LadderVersion))) versions!: LadderVersion[];
}

export class LadderQueuePlace extends LadderSeating {
  @ApiField(choice(QUEUE_STATUSES)) status!: (typeof QUEUE_STATUSES)[number];
}
