import { ApiField } from '../../../platform/http/field.js';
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
  @ApiField(text(), { description: '"whsec_" and base64, as Standard Webhooks libraries take it.' })
  secret!: string;
}

class WebhookAttempt {
  @ApiField(dateTime()) at!: string;
  @ApiField(choice(['unknown', ...OUTCOMES]), { description: '"unknown" while it is under way.' })
  outcome!: string;
  @ApiField(nullable(text()), { description: 'The HTTP status, or a code such as ECONNREFUSED.' }) detail!:
    string | null;
  @ApiField(nullable(integer())) milliseconds!: number | null;
}

export class WebhookDelivery {
  @ApiField(uuid(), { description: 'Sent as webhook-id.' }) id!: string;
  @ApiField(uuid()) match_id!: string;
  @ApiField(integer()) turn!: number;
  @ApiField(text()) url!: string;
  @ApiField(choice(DELIVERY_STATUSES), { description: '"expired": the turn ended before a try succeeded.' })
  status!: string;
  @ApiField(list(object(() => WebhookAttempt))) attempts!: WebhookAttempt[];
  @ApiField(dateTime()) created_at!: Date;
}

export class WebhookDeliveryPage {
  @ApiField(list(object(() => WebhookDelivery))) deliveries!: WebhookDelivery[];
  @ApiField(boolean()) has_more!: boolean;
}
