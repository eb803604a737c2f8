import { Module, RequestMethod, type Type, UseInterceptors } from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryModule, DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { ApiIdempotencyKey, HANDLES_REPEATS } from './idempotency-key.js';
import { IdempotencyInterceptor } from './idempotency.interceptor.js';
import { StoredAnswers } from './stored-answers.js';

const CHANGING_METHODS = [RequestMethod.POST, RequestMethod.PUT, RequestMethod.PATCH, RequestMethod.DELETE];

/**
 * Has every route that changes something honour an `Idempotency-Key`, unless it handles repeats by itself. A global
 * interceptor would do the same, but would send every move of every game through RxJS.
 */
@Module({ imports: [DiscoveryModule], providers: [StoredAnswers, IdempotencyInterceptor] })
export class IdempotencyApiModule {
  constructor(
    discovery: DiscoveryService,
    scanner: MetadataScanner,
    reflector: Reflector,
    interceptor: IdempotencyInterceptor,
  ) {
    for (const { metatype } of discovery.getControllers()) {
      const methods = (metatype as Type).prototype as Record<string, () => unknown>;
      for (const name of scanner.getAllMethodNames(methods)) {
        const value = methods[name]!;
        if (!CHANGING_METHODS.includes(reflector.get(METHOD_METADATA, value))) continue;
        if (reflector.get(HANDLES_REPEATS, value)) continue;
        UseInterceptors(interceptor)(methods, name, { value });
        ApiIdempotencyKey()(methods, name, { value });
      }
    }
  }
}
