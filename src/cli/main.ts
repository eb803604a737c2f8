#!/usr/bin/env node
import { Command, Option } from 'commander';
import { packageVersion } from '../platform/config/package-files.js';
import { SetupError } from '../platform/config/setup-error.js';
import { evalCommand } from './eval/command.js';
import { levelCommand } from './level/command.js';
import type { ServeOptions } from './serve.js';
import { submitCommand } from './submit/command.js';
import { tournamentCommand } from './tournament/command.js';
import { tryCommand } from './try/command.js';
import { verifyCommand } from './verify/command.js';

// Each command imports its work when it is called, so that an offline one does not load the server.
const program = new Command('arena').description('Agent Arena').version(packageVersion());

program
  .command('serve')
  .description('run the arena; settings come from the environment and from .env')
  .addOption(
    new Option('--role <role>', 'what this process runs').choices(['all', 'api', 'worker']).default('all'),
  )
  .option('--queues <names>', 'the only queues that its worker takes, separated by commas')
  .action(async (options: ServeOptions) => (await import('./serve.js')).serve(options));

program
  .command('migrate')
  .description("bring DATABASE_URL's tables up to date and exit; serve also does this")
  .action(async () => (await import('./migrate.js')).migrate());

program
  .addCommand(tournamentCommand)
  .addCommand(evalCommand)
  .addCommand(submitCommand)
  .addCommand(tryCommand)
  .addCommand(verifyCommand)
  .addCommand(levelCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
