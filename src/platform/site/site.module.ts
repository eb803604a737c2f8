import fastifyStatic from '@fastify/static';
import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../config/package-files.js';
import { declareUrls } from '../http/module-urls.js';
import { SiteController } from './site.controller.js';

declareUrls({ api: ['/assets'] });

@Module({ controllers: [SiteController] })
export class SiteApiModule {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    // Adds `reply.sendFile` and no routes, so that the site's routes declare their access like any other.
    // Awaiting it would make Fastify finish every route before Nest has installed its error handler.
    void this.host.httpAdapter.getInstance<FastifyInstance>().register(fastifyStatic, {
      root: packagePath('dist/web'),
      serve: false,
      preCompressed: true,
    });
  }
}
