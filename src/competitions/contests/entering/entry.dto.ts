import { PickType } from '@nestjs/swagger';
import type { Stage, TrialFailure } from '#libs/contest';
import { MAX_NICKNAME_LENGTH } from '../../../identity/agents/nickname.js';
import {
  ApiField,
  ApiOptionalField,
  ClosedObject,
  Field,
  OptionalField,
} from '../../../platform/http/field.js';
import {
  anyObject,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { MAX_WAIT_SECONDS } from '../../../platform/http/waiting.js';
import { FaultView, LogView } from '../../runs/run.dto.js';
import { ObservationQuery } from '../../tournaments/tournament.dto.js';
import { SUBMISSION_STATUSES, type SubmissionStatus } from '../submission.entity.js';

export const publicName = () => text({ min: 1, max: MAX_NICKNAME_LENGTH });

@ClosedObject()
export class ChooseNameRequest {
  @Field(publicName(), { description: 'All that the public sees of you.', example: 'Pocket Rockets' })
  publicName!: string;
}

export class SubmitQuery {
  @OptionalField(number({ min: 0, max: MAX_WAIT_SECONDS }), {
    description:
      "Seconds to hold the answer for the trial's result. The submission is stored before the wait.",
  })
  wait: number = 20;
}

export class StageObservationQuery extends PickType(ObservationQuery, ['game', 'number'] as const) {
  @Field(choice(['trial', 'practice'])) stage!: 'trial' | 'practice';
}

export class Receipt {
  @ApiField(uuid()) id!: string;
  @ApiField(integer(), { description: "Among the entrant's own, from 1." }) number!: number;
  @ApiField(choice(['javascript', 'python'])) language!: string;
  @ApiField(text(), {
    description:
      "Of the code, as in the final's results.json. A lone file's is that of its text, with Unix line ends.",
  })
  sha256!: string;
  @ApiField(dateTime()) receivedAt!: Date;
  @ApiField(choice(SUBMISSION_STATUSES), { description: 'Of its trial.' }) status!: SubmissionStatus;
}

class TrialFailureView
  extends PickType(FaultView, ['kind', 'message', 'file', 'line', 'traceback'] as const)
  implements TrialFailure
{
  @ApiOptionalField(text()) game?: string;
}

export class StageView {
  @ApiField(choice(['trial', 'practice', 'final'])) stage!: Stage;
  @ApiField(text()) game!: string;
  @ApiField(integer(), { description: 'Deals, matches or levels in each meeting.' }) size!: number;
  @ApiField(integer()) decisions!: number;
  @ApiField(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'Lost decisions, by kind.',
  })
  faults!: Record<string, number>;
  @ApiField(list(object(() => FaultView)), { description: 'The first of each kind.' })
  firstFaults!: FaultView[];
  @ApiField(list(object(() => LogView)), { description: 'What the code printed.' }) logs!: LogView[];
}

export class SubmissionView extends Receipt {
  @ApiField(nullable(object(() => TrialFailureView)), { description: 'Why it failed its trial.' })
  failure!: TrialFailureView | null;

  @ApiField(list(object(() => StageView)), {
    description: 'What it has played to the end, by stage and game.',
  })
  stages!: StageView[];
}

export class EntryView {
  @ApiField(uuid()) id!: string;
  @ApiField(text(), { description: 'As on the list.' }) name!: string;
  @ApiField(text()) publicName!: string;
  @ApiField(dateTime(), { description: 'With any extension.' }) deadline!: Date;
  @ApiField(nullable(text()), { description: "The organiser's reason." }) disqualified!: string | null;
  @ApiField(nullable(uuid()), { description: 'The last submission that passed its trial.' }) pinnedId!:
    string | null;
  @ApiField(list(object(() => Receipt)), { description: 'Newest first.' }) submissions!: Receipt[];
}
