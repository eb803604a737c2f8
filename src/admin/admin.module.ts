import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityApiModule, IdentityModule } from '../identity/identity.module.js';
import { PeopleApiModule } from '../identity/people/people.module.js';
import { AdminAgentsController } from './agents/admin-agents.controller.js';
import { AuditAdminRoutes } from './audit/audit-admin-routes.js';
import { AuditLog } from './audit/audit-log.js';
import { AuditRecord } from './audit/audit-record.entity.js';
import { AuditController } from './audit/audit.controller.js';
import { AuditInterceptor } from './audit/audit.interceptor.js';
import { EnrolPeople } from './enrolment/enrol-people.js';
import { EnrolmentController } from './enrolment/enrolment.controller.js';
import { QueueBoardGuard } from './queues/queue-board-guard.js';
import { QueueBoard } from './queues/queue-board.js';
import { SetAsideController } from './queues/set-aside.controller.js';
import { QuotasController } from './quotas/quotas.controller.js';

@Module({
  imports: [
    DiscoveryModule,
    TypeOrmModule.forFeature([AuditRecord]),
    IdentityModule,
    IdentityApiModule,
    PeopleApiModule,
  ],
  controllers: [
    AdminAgentsController,
    EnrolmentController,
    QuotasController,
    SetAsideController,
    AuditController,
  ],
  providers: [AuditLog, AuditInterceptor, AuditAdminRoutes, EnrolPeople, QueueBoardGuard, QueueBoard],
  exports: [EnrolPeople],
})
export class AdminApiModule {}
