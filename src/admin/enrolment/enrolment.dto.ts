import { NicknameField } from '../../identity/agents/agent.dto.js';
import { emailAddress } from '../../identity/people/email-address.js';
import { ApiField, ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import { list, nullable, object, text, uuid } from '../../platform/http/shapes.js';

const MAX_ENTRANTS = 1000;

@ClosedObject()
export class Entrant {
  @NicknameField('Team Lovelace') name!: string;

  @OptionalField(emailAddress(), {
    description: 'Whoever signs in with this address owns the agent. No mail is sent.',
    example: 'ada@example.org',
  })
  email?: string;
}

@ClosedObject()
export class EnrolmentRequest {
  @Field(
    list(
      object(() => Entrant),
      { min: 1, max: MAX_ENTRANTS },
    ),
  )
  people!: Entrant[];
}

export class EnrolledAgent {
  @ApiField(uuid()) agentId!: string;
  @ApiField(text()) name!: string;
  @ApiField(nullable(text())) email!: string | null;
  @ApiField(text(), { description: 'Shown this once. The arena keeps only its hash.' }) apiKey!: string;
}

export class Enrolment {
  @ApiField(list(object(() => EnrolledAgent)), { description: 'In the order given.' })
  enrolled!: EnrolledAgent[];
}
