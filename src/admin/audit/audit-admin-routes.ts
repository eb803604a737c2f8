import { Injectable, type Type } from '@nestjs/common';
import { INTERCEPTORS_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { AdminRule } from '../../identity/access/admin-access.js';
import { ACCESS_RULE } from '../../platform/access/access-rule.js';
import { AuditInterceptor } from './audit.interceptor.js';

/**
 * Puts the audit interceptor on every `@AdminOnly()` route of any module, before Nest builds its routes.
 * A global interceptor would do the same, but would send every move of every game through RxJS.
 */
@Injectable()
export class AuditAdminRoutes {
  constructor(
    discovery: DiscoveryService,
    scanner: MetadataScanner,
    reflector: Reflector,
    interceptor: AuditInterceptor,
  ) {
    for (const { metatype } of discovery.getControllers()) {
      const controller = metatype as Type;
      const methods = controller.prototype as Record<string, () => unknown>;
      for (const name of scanner.getAllMethodNames(methods)) {
        const value = methods[name]!;
        if (reflector.getAllAndOverride(ACCESS_RULE, [value, controller]) !== AdminRule) continue;
        // It goes first, so that a call which another interceptor answers is recorded too.
        const others = reflector.get<unknown[] | undefined>(INTERCEPTORS_METADATA, value) ?? [];
        Reflect.defineMetadata(INTERCEPTORS_METADATA, [interceptor, ...others], value);
      }
    }
  }
}
