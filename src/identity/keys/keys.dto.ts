import { ApiField, ClosedObject, OptionalField } from '../../platform/http/field.js';
import { boolean, dateTime, list, object, text, uuid } from '../../platform/http/shapes.js';

export class LiveKey {
  @ApiField(uuid()) id!: string;
  @ApiField(text(), { description: 'The start of the key, which is safe to show.' }) prefix!: string;
  @ApiField(dateTime()) createdAt!: Date;
}

export class KeyedAgent {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) name!: string;
  @ApiField(boolean(), { description: 'False once an admin has deactivated the agent.' }) active!: boolean;
  @ApiField(dateTime()) createdAt!: Date;
  @ApiField(list(object(() => LiveKey)), { description: 'The keys that are not revoked.' }) keys!: LiveKey[];
}

export class KeyedAgentAnswer {
  @ApiField(object(() => KeyedAgent)) agent!: KeyedAgent;
}

@ClosedObject()
export class NewKeyRequest {
  @OptionalField(boolean(), {
    description: 'Leave the other keys working, so that a running agent can change over first.',
    example: false,
  })
  keepOthers: boolean = false;
}

export class NewKeyAnswer extends KeyedAgentAnswer {
  @ApiField(text(), { description: 'Shown this once. The arena keeps only its hash.' }) apiKey!: string;
}
