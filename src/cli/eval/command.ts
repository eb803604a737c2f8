import { Command } from 'commander';
import { wholeNumber, withSharedOptions } from '../play/shared-options.js';
import type { EvalOptions } from './options.js';

export const evalCommand = withSharedOptions(
  new Command('eval')
    .description('find out whether one player is better than another; it needs no server')
    .argument('<candidate>', 'the player in question')
    .option('--game <name>', 'poker, qualifier or puzzles', 'poker')
    .option('--against <baseline>', 'the player to compare it with (default: tight, forager or solver)')
    .option('--field <players...>', 'opponents for each of the two, who then do not play each other')
    .option('--deals <number>', "poker's word for --size", wholeNumber)
    .option('--starting-stack <chips>', 'poker: at the start of every hand (default: 1000)', wholeNumber)
    .option('--small-blind <chips>', 'poker (default: 10)', wholeNumber)
    .option('--big-blind <chips>', 'poker (default: 20)', wholeNumber)
    .option('--ante <chips>', 'poker (default: 0)', wholeNumber),
).action(async (candidate: string, options: EvalOptions) =>
  (await import('./run.js')).runEval(candidate, options),
);
