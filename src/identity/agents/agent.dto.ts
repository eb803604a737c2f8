import { ApiField, ClosedObject, Field } from '../../platform/http/field.js';
import { choice, dateTime, object, text, uuid } from '../../platform/http/shapes.js';
import type { Agent } from './agent.entity.js';
import { MAX_NICKNAME_LENGTH } from './nickname.js';

/** Each request has an example of its own, or sending one would take the name that the next one uses. */
export const NicknameField = (example: string) =>
  Field(text({ min: 1, max: MAX_NICKNAME_LENGTH }), {
    description: 'Unique among agents, whatever the case or Unicode form.',
    example,
  });

@ClosedObject()
export class RegistrationRequest {
  @NicknameField('Quiet Heron') name!: string;
}

@ClosedObject()
export class RenameRequest {
  @NicknameField('Bold Heron') name!: string;
}

export class AgentProfile {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) name!: string;
  @ApiField(choice([true]), { description: 'Nicknames are not verified.' }) practice!: true;
  @ApiField(dateTime()) createdAt!: Date;
}

export class AgentAnswer {
  @ApiField(object(() => AgentProfile)) agent!: AgentProfile;
}

export class RegistrationAnswer extends AgentAnswer {
  @ApiField(text(), { description: 'Shown this once. The arena keeps only its hash.' }) apiKey!: string;
  @ApiField(text(), { description: 'The start of the key, which is safe to show.' }) apiKeyPrefix!: string;
}

export function profileOf({ id, name, createdAt }: Agent): AgentProfile {
  return { id, name, practice: true, createdAt };
}
