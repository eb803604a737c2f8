import { Command, Option } from 'commander';
import type { SubmitOptions } from './submit.js';

export const submitCommand = new Command('submit')
  .description("submit code to the contest that your key is for, and see its trial's result")
  .argument('<path>', 'a JavaScript or Python file, a folder or a zip')
  .addOption(
    new Option('--url <url>', "the arena's address, or the contest's page")
      .env('ARENA_URL')
      .makeOptionMandatory(),
  )
  .addOption(new Option('--key <key>', 'your key from the organiser').env('ARENA_API_KEY'))
  .option('--name <name>', 'the name that the public sees')
  .option('--json', 'print the submission as JSON')
  .action(async (path: string, options: SubmitOptions) =>
    (await import('./submit.js')).submit(path, options),
  );
