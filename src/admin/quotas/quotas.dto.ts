import { ApiField, ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { boolean, integer, list, nullable, number, object, text } from '../../platform/http/shapes.js';
import { EVERYONE } from '../../platform/limits/quotas.js';

const CALLER = /^(\*|(agent|person):[0-9a-f-]{36}|(address|mailbox):[!-@[-~]+)$/;

export class QuotaException {
  @ApiField(text()) caller!: string;
  @ApiField(integer()) max!: number;
}

export class QuotaState {
  @ApiField(text(), { description: 'Also the `code` of its 429.' }) code!: string;
  @ApiField(text()) counts!: string;
  @ApiField(nullable(number()), { description: 'Null for a cap on things in use at once.' }) windowSeconds!:
    number | null;
  @ApiField(number()) defaultMax!: number;
  @ApiField(number(), { description: 'For every caller without an exception.' }) max!: number;
  @ApiField(list(object(() => QuotaException))) exceptions!: QuotaException[];
}

export class QuotaList {
  @ApiField(boolean(), { description: 'False under RATE_LIMITS=off.' }) enforced!: boolean;
  @ApiField(list(object(() => QuotaState))) quotas!: QuotaState[];
}

@ClosedObject()
export class QuotaChange {
  @Field(nullable(integer({ min: 0 })), { description: 'Null undoes an earlier change.', example: 200 })
  max!: number | null;

  @OptionalField(text({ max: 300, pattern: CALLER }), {
    description:
      '`*` for everyone, or in lower case `agent:<id>`, `person:<id>`, `address:<IP>` or `mailbox:<email>`.',
    example: EVERYONE,
  })
  caller: string = EVERYONE;
}
