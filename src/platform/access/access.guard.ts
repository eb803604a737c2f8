import {
  type CanActivate,
  type ExecutionContext,
  Injectable,
  type OnModuleInit,
  type Type,
} from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService, MetadataScanner, ModuleRef, Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../errors/refusal.js';
import { REFUSED_CREDENTIALS } from '../limits/general-limits.js';
import { RateLimits } from '../limits/rate-limits.js';
import { ACCESS_RULE, type AccessRule } from './access-rule.js';
import { callerByAddress } from './caller.js';

@Injectable()
export class AccessGuard implements CanActivate, OnModuleInit {
  private readonly rulesByHandler = new Map<unknown, AccessRule>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
    private readonly modules: ModuleRef,
    private readonly rateLimits: RateLimits,
  ) {}

  onModuleInit(): void {
    for (const { metatype } of this.discovery.getControllers()) this.collectRules(metatype as Type);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const rule = this.rulesByHandler.get(context.getHandler())!;
    try {
      request.caller = (await rule.admit(request)) ?? callerByAddress(request);
      return true;
    } catch (error) {
      if (error instanceof Refusal)
        await this.rateLimits.spend(REFUSED_CREDENTIALS, callerByAddress(request));
      throw error;
    }
  }

  private collectRules(controller: Type): void {
    const methods = controller.prototype as Record<string, () => unknown>;
    for (const name of this.scanner.getAllMethodNames(methods)) {
      const handler = methods[name]!;
      if (!Reflect.hasMetadata(PATH_METADATA, handler)) continue;
      const rule = this.reflector.getAllAndOverride<Type<AccessRule> | undefined>(ACCESS_RULE, [
        handler,
        controller,
      ]);
      if (!rule) throw new Error(`The route ${controller.name}.${name} declares no access rule.`);
      this.rulesByHandler.set(handler, this.modules.get(rule, { strict: false }));
    }
  }
}
