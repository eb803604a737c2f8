import { Body, Controller, Post } from '@nestjs/common';
import { ApiConflictResponse, ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { EnrolPeople } from './enrol-people.js';
import { Enrolment, EnrolmentRequest } from './enrolment.dto.js';

@ApiTags('Admin: agents')
@AdminOnly()
@Controller('api/admin/enrolments')
export class EnrolmentController {
  constructor(private readonly enrolment: EnrolPeople) {}

  @Post()
  @ApiOperation({ operationId: 'enrolPeople', summary: 'Give each person on a list an agent and a key' })
  @ApiCreatedResponse({
    type: Enrolment,
    description: 'The keys, to hand out. Registration may be open or closed.',
  })
  @ApiConflictResponse({ description: 'NICKNAME_TAKEN. Nobody was enrolled.' })
  async enrol(@Body() { people }: EnrolmentRequest): Promise<Enrolment> {
    return { enrolled: await this.enrolment.enrol(people) };
  }
}
