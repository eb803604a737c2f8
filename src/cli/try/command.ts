import { Command } from 'commander';
import { PLAYERS, wholeNumber } from '../play/shared-options.js';
import type { TryOptions } from './run.js';

export const tryCommand = new Command('try')
  .description('show what a player does in one decision, with its prints; it needs no server')
  .argument('<player>', 'the player to ask')
  .argument('<view>', 'a view from a replay: a file, the JSON itself, or - for standard input')
  .option(
    '--random-key <text>',
    "the replay's key gives code the same random numbers again, and other text gives others",
  )
  .option('--decide-timeout-ms <ms>', 'the processor time for the decision (default: 3000)', wholeNumber)
  .option('--trusted', 'run Python with your own rights, where bubblewrap is missing')
  .option('--json', 'print the result as JSON')
  .addHelpText('after', `${PLAYERS}\n\nThe exit status is 0 if the player made a legal move, and 1 if not.`)
  .action(async (player: string, view: string, options: TryOptions) =>
    (await import('./run.js')).runTry(player, view, options),
  );
