import { Module } from '@nestjs/common';
import { IdentityApiModule } from './identity/identity.module.js';
import { PlatformApiModule } from './platform/platform.module.js';

/** The API role: every module's controllers. */
@Module({
  // prettier-ignore
  imports: [
    PlatformApiModule,
    IdentityApiModule,
  ],
})
export class ApiModule {}
