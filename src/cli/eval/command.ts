import { Command, InvalidArgumentError, Option } from 'commander';
import type { EvalOptions } from './options.js';

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const PLAYERS = `
A player is one of:
  agent.js               an ES module that exports decide(view, tools); it runs in the sandbox
  tight                  a built-in policy
  "cmd:python3 bot.py"   a program that reads a view and prints an action, each as a line of JSON (not with --url)
  llm-strategist[@name]  a model preset, and the arena's model profile for it (only with --url)`;

export const evalCommand = new Command('eval')
  .description('find out whether one poker player is better than another; it needs no server')
  .argument('<candidate>', 'the player in question')
  .option('--against <baseline>', 'the player to compare it with', 'tight')
  .option('--field <players...>', '1 to 8 opponents for each of the two, who then do not play each other')
  .option('--deals <number>', 'how many deals (default: 5000)', wholeNumber)
  .option('--seed <text>', 'the same seed deals the same cards')
  .option('--starting-stack <chips>', 'at the start of every hand (default: 1000)', wholeNumber)
  .option('--small-blind <chips>', '(default: 10)', wholeNumber)
  .option('--big-blind <chips>', '(default: 20)', wholeNumber)
  .option('--ante <chips>', '(default: 0)', wholeNumber)
  .option('--decide-timeout-ms <ms>', 'the time for one decision (default: 3000)', wholeNumber)
  .option('--json', 'print the whole report as JSON')
  .option('--url <url>', 'run it on this arena')
  .addOption(new Option('--key <key>', "an agent's API key, for --url").env('ARENA_API_KEY'))
  .addHelpText('after', PLAYERS)
  .action(async (candidate: string, options: EvalOptions) =>
    (await import('./run.js')).runEval(candidate, options),
  );
