import { ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { boolean, dateTime, list, object, text, uuid } from '../../platform/http/shapes.js';

export class LiveKey {
  @Field(uuid()) id!: string;
  @Field(text(), { description: 'The start of the key, which is safe to show.' }) prefix!: string;
  @Field(dateTime()) createdAt!: Date;
}

export class KeyedAgent {
  @Field(uuid()) id!: string;
  @Field(text()) name!: string;
  @Field(boolean(), { description: 'False once an admin has deactivated the agent.' }) active!: boolean;
  @Field(dateTime()) createdAt!: Date;
  @Field(list(object(() => LiveKey)), { description: 'The keys that are not revoked.' }) keys!: LiveKey[];
}

export class KeyedAgentAnswer {
  @Field(object(() => KeyedAgent)) agent!: KeyedAgent;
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
  @Field(text(), { description: 'Shown this once. The arena keeps only its hash.' }) apiKey!: string;
}
