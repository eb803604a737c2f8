import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { AdminOnly } from '../../identity/access/admin-access.js';
import { AuditLog } from './audit-log.js';
import { AuditPage, AuditQuery } from './audit.dto.js';

@ApiTags('Admin: audit log')
@AdminOnly()
@Controller('api/admin/audit-log')
export class AuditController {
  constructor(private readonly audit: AuditLog) {}

  @Get()
  @ApiOperation({ operationId: 'readAuditLog', summary: 'Every call of an admin route' })
  @ApiOkResponse({ type: AuditPage, description: 'Newest first.' })
  read(@Query() query: AuditQuery): Promise<AuditPage> {
    return this.audit.read(query);
  }
}
