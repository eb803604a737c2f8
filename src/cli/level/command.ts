import { Command, InvalidArgumentError } from 'commander';

const MAX_SECONDS = 3600;

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MAX_SECONDS}.`);
}

export const levelCommand = new Command('level').description('tools for authors of puzzle levels');

levelCommand
  .command('check')
  .description('validate a level package offline, and see whether the example solver cracks it')
  .argument('<file>', 'the package as JSON, bare or as {"level": ...}')
  .option('--seconds <seconds>', 'time for the solver; 0 leaves it out', parseSeconds, 10)
  .action(async (file: string, { seconds }: { seconds: number }) =>
    (await import('./check-level-file.js')).checkLevelFile(file, seconds),
  );
