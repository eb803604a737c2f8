import { KeyedAgent } from '../../identity/keys/keys.dto.js';
import { ApiField, ClosedObject, OptionalField } from '../../platform/http/field.js';
import { PageQuery } from '../../platform/http/paging.js';
import { boolean, integer, list, nullable, object, text, uuid } from '../../platform/http/shapes.js';

export class AgentSearchQuery extends PageQuery {
  @OptionalField(text({ max: 300 }), {
    description:
      "Part of a nickname or of an owner's name or address, an agent's or owner's id, or a key's prefix.",
  })
  q?: string;

  @OptionalField(boolean()) active?: boolean;
}

export class AgentOwner {
  @ApiField(uuid()) id!: string;
  @ApiField(nullable(text())) email!: string | null;
  @ApiField(nullable(text())) name!: string | null;
}

export class AgentRecord extends KeyedAgent {
  @ApiField(nullable(object(() => AgentOwner))) owner!: AgentOwner | null;
}

export class AgentRecords {
  @ApiField(list(object(() => AgentRecord))) agents!: AgentRecord[];
  @ApiField(integer(), { description: 'How many match, on all pages.' }) total!: number;
}

export class AgentRecordAnswer {
  @ApiField(object(() => AgentRecord)) agent!: AgentRecord;
}

@ClosedObject()
export class DeactivationRequest {
  @OptionalField(text({ max: 500 }), { description: 'For the audit log.', example: 'Floods the lobby.' })
  reason?: string;
}
