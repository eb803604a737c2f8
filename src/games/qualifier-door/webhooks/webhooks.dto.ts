import { Field } from '../../../platform/http/field.js';
import {
  boolean,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { DELIVERY_STATUSES } from './delivery.entity.js';
import { OUTCOMES } from './post-webhook.js';

export class WebhookSecret {
  @Field(text(), { description: '"whsec_" and base64, as Standard Webhooks libraries take it.' })
  secret!: string;
}

class WebhookAttempt {
  @Field(dateTime()) at!: string;
  @Field(choice(['unknown', ...OUTCOMES]), { description: '"unknown" while it is under way.' })
  outcome!: string;
  @Field(nullable(text()), { description: 'The HTTP status, or a code such as ECONNREFUSED.' }) detail!:
    string | null;
  @Field(nullable(integer())) milliseconds!: number | null;
}

export class WebhookDelivery {
  @Field(uuid(), { description: 'Sent as webhook-id.' }) id!: string;
  @Field(uuid()) match_id!: string;
  @Field(integer()) turn!: number;
  @Field(text()) url!: string;
  @Field(choice(DELIVERY_STATUSES), { description: '"expired": the turn ended before a try succeeded.' })
  status!: string;
  @Field(list(object(() => WebhookAttempt))) attempts!: WebhookAttempt[];
  @Field(dateTime()) created_at!: Date;
}

export class WebhookDeliveryPage {
  @Field(list(object(() => WebhookDelivery))) deliveries!: WebhookDelivery[];
  @Field(boolean()) has_more!: boolean;
}
