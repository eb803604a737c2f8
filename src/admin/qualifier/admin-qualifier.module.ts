import { Module } from '@nestjs/common';
import { QualifierDoorModule } from '../../games/qualifier-door/qualifier-door.module.js';
import { AdminQualifierController } from './admin-qualifier.controller.js';

@Module({ imports: [QualifierDoorModule], controllers: [AdminQualifierController] })
export class AdminQualifierApiModule {}
