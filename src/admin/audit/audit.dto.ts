import { ApiField, OptionalField } from '../../platform/http/field.js';
import {
  anyObject,
  boolean,
  dateTime,
  integer,
  list,
  nullable,
  object,
  text,
} from '../../platform/http/shapes.js';

export class AuditQuery {
  @OptionalField(text({ max: 300 }), { description: '`admin:token`, or `admin:` and an email address.' })
  actor?: string;

  @OptionalField(text({ max: 100 }), { description: 'An operation id, such as `deactivateAgent`.' })
  action?: string;

  @OptionalField(text({ max: 300 }), { description: "Text in the input, such as an agent's id." })
  mentions?: string;

  @OptionalField(boolean(), { description: 'Leave out calls that only read.' })
  changesOnly: boolean = false;

  @OptionalField(integer({ min: 1 }), { description: 'The `nextBefore` of the previous page.' })
  before?: number;

  @OptionalField(integer({ min: 1, max: 200 }))
  limit: number = 50;
}

export class AuditEntry {
  @ApiField(integer()) id!: number;
  @ApiField(dateTime()) at!: Date;
  @ApiField(text()) actor!: string;
  @ApiField(text(), { description: 'The network address that the call came from.' }) address!: string;
  @ApiField(text()) action!: string;
  @ApiField(text()) method!: string;
  @ApiField(text()) route!: string;
  @ApiField(anyObject(), { description: 'The `path`, `query` and `body`, less any secret.' }) input!: object;

  @ApiField(text(), {
    description: '`DONE`, the code of the refusal, `FAILED`, or `UNFINISHED` if it has not ended.',
  })
  outcome!: string;
}

export class AuditPage {
  @ApiField(list(object(() => AuditEntry))) entries!: AuditEntry[];
  @ApiField(nullable(integer()), { description: 'Null on the last page.' }) nextBefore!: number | null;
}
