import { ClosedObject, Field } from '../../../platform/http/field.js';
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

/** It cannot call a model here. */
@ClosedObject()
export class LadderUpload extends CodeRequest {}

/** A stored format. */
export class LadderPause {
  @Field(choice(PAUSE_REASONS)) reason!: (typeof PAUSE_REASONS)[number];
  @Field(text(), { description: 'What happened, and how to go on.' }) message!: string;
  @Field(nullable(uuid())) matchId!: string | null;
}

class LadderSeating {
  @Field(nullable(uuid()), { description: 'The match that it is playing.' }) matchId!: string | null;
  @Field(nullable(integer({ min: 0 })), { description: 'From 0. In the Qualifier, seat 0 is contestant 1.' })
  seat!: number | null;

  @Field(nullable(object(() => LadderPause)), { description: 'Stays until it next plays a sound match.' })
  lastPause!: LadderPause | null;
}

export class LadderVersion extends LadderSeating {
  @Field(integer({ min: 1 })) version!: number;
  @Field(choice(VERSION_STATUSES)) status!: (typeof VERSION_STATUSES)[number];
  @Field(integer({ min: 0 })) matches!: number;
  @Field(text()) sourceSha256!: string;
  @Field(dateTime()) createdAt!: Date;
}

export class LadderVersionList {
  @Field(list(object(() => LadderVersion))) versions!: LadderVersion[];
}

export class LadderQueuePlace extends LadderSeating {
  @Field(choice(QUEUE_STATUSES)) status!: (typeof QUEUE_STATUSES)[number];
}
