import { setFlagsFromString } from 'node:v8';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { API_DESCRIPTION } from '../api-description.js';
import { ApiModule } from '../api.module.js';
import { MIGRATIONS } from '../migrations/index.js';
import { loadEnvFile } from '../platform/config/env-file.js';
import { PlatformSettings } from '../platform/config/platform-settings.js';
import { SetupError } from '../platform/config/setup-error.js';
import { applyMigrations } from '../platform/database/apply-migrations.js';
import { DatabaseAddress } from '../platform/database/database-address.js';
import { createHttpAdapter } from '../platform/http/http-adapter.js';
import { log } from '../platform/logging/log.js';
import { OpenApiDocument } from '../platform/openapi/openapi-document.js';
import { PlatformModule } from '../platform/platform.module.js';
import { keptSecret, openPrivateDatabase } from '../platform/private-database/private-database.js';
import { Membership } from '../platform/uptime/membership.js';
import { WorkerModule } from '../worker.module.js';
import { stopGracefully } from './stop-gracefully.js';
import { welcome } from './welcome.js';

const SAFE_TOKEN_LENGTH = 16;

/** With memory to spare, V8 lets garbage grow to three times the live heap, and a busy process doubles in size. */
const HEAP_GROWING_PERCENT = 50;

const ROLE_MODULES = { all: [ApiModule, WorkerModule], api: [ApiModule], worker: [WorkerModule] };

type Role = keyof typeof ROLE_MODULES;

export interface ServeOptions {
  role: Role;
  queues?: string;
}

@Module({})
class RootModule {}

export async function serve({ role, queues }: ServeOptions): Promise<void> {
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  loadEnvFile();
  if (role === 'api' && queues !== undefined)
    throw new SetupError('--role api runs no jobs, so it takes no --queues.');
  if (queues !== undefined) process.env.WORKER_QUEUES = queues;
  const settings = new PlatformSettings();
  log.level = settings.logLevel;
  if (role !== 'all' && !(settings.databaseUrl && settings.redisUrl)) {
    throw new SetupError(`--role ${role} needs DATABASE_URL and REDIS_URL, which its processes share.`);
  }

  const privateDatabase = settings.databaseUrl
    ? undefined
    : await openPrivateDatabase(settings.dataDir, settings.embeddedDatabase);
  const generatedToken =
    privateDatabase && !process.env.ADMIN_TOKEN?.trim()
      ? keptSecret(settings.dataDir, 'admin-token')
      : undefined;
  if (generatedToken) process.env.ADMIN_TOKEN = generatedToken;
  warnOfGuessableToken();

  try {
    const database = privateDatabase?.address ?? (await DatabaseAddress.find(settings.databaseUrl!));
    // A start can wait for as long as another pod's migration takes, and is safe to abandon.
    const app = await Promise.race([start(role, settings, database), stopAsked.then(() => undefined)]);
    if (app) {
      setFlagsFromString(`--heap-growing-percent=${HEAP_GROWING_PERCENT}`);
      log.info({ role, url: settings.publicUrl }, 'ready');
      if (role === 'all')
        console.log(welcome(settings.publicUrl, privateDatabase?.description, generatedToken));
      const refusal = await Promise.race([stopAsked.then(() => undefined), app.get(Membership).lost]);
      log.info('stopping');
      await stopGracefully(app);
      if (refusal) throw refusal;
    }
  } finally {
    await privateDatabase?.close();
  }
  // Work that is still running after the shutdown's deadline must not keep the process alive.
  process.exit(0);
}

function warnOfGuessableToken(): void {
  const length = process.env.ADMIN_TOKEN?.trim().length ?? 0;
  if (length > 0 && length < SAFE_TOKEN_LENGTH) {
    log.warn(`ADMIN_TOKEN has fewer than ${SAFE_TOKEN_LENGTH} characters, so it could be guessed`);
  }
}

async function start(role: Role, settings: PlatformSettings, database: DatabaseAddress) {
  await applyMigrations(database, MIGRATIONS);
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: RootModule, imports: [PlatformModule.forRoot(settings, database), ...ROLE_MODULES[role]] },
    createHttpAdapter(settings),
    { logger: false, bodyParser: false, abortOnError: false },
  );
  if (role !== 'worker') app.get(OpenApiDocument).serveConsole(app, API_DESCRIPTION);
  await app.get(Membership).join();
  await app.init();
  await app.listen(settings.port, settings.host).catch((error: unknown) => {
    const { message } = error as Error;
    throw new SetupError(`Cannot listen on HOST ${settings.host} and PORT ${settings.port}: ${message}`);
  });
  return app;
}
