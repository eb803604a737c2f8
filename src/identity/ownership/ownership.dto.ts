import { ApiField, ClosedObject, Field } from '../../platform/http/field.js';
import { boolean, list, object, text } from '../../platform/http/shapes.js';
import { NicknameField } from '../agents/agent.dto.js';
import { KeyedAgent } from '../keys/keys.dto.js';

export class MyAgents {
  @ApiField(list(object(() => KeyedAgent))) agents!: KeyedAgent[];
  @ApiField(boolean(), { description: 'False while registration is closed.' }) canCreate!: boolean;
}

@ClosedObject()
export class NewAgentRequest {
  @NicknameField('Patient Otter') name!: string;
}

@ClosedObject({ quoteUnknownFields: false })
export class ClaimRequest {
  @Field(text({ min: 1, max: 200 }), { description: "One of the agent's keys.", example: 'forge_agent_...' })
  apiKey!: string;
}
