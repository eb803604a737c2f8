import { type Command, InvalidArgumentError, Option } from 'commander';

/** What `arena eval` and `arena tournament` both take. */
export interface SharedOptions {
  size?: number;
  seed?: string;
  decideTimeoutMs?: number;
  out?: string;
  json?: boolean;
  url?: string;
  key?: string;
  trusted?: boolean;
  dryRun?: boolean;
  maxUsd?: number;
  concurrency?: number;
}

const MAX_CONCURRENCY = 512;

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function callCount(text: string): number {
  const count = wholeNumber(text);
  if (count < 1 || count > MAX_CONCURRENCY)
    throw new InvalidArgumentError(`It must be from 1 to ${MAX_CONCURRENCY}.`);
  return count;
}

function dollars(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError('It must be a number of dollars, such as 2.50.');
  return Number(text);
}

export const PLAYERS = `
A player is one of:
  bot.js, bot.ts         exports decide(view, tools), and runs in the sandbox
  bot.py                 Python that defines decide(view), isolated by bubblewrap
  a folder, bot.zip      has main.py and its files, or one Python or JavaScript file of any name
  tight, forager, solver a game's built-in player; random is in all three
  model:NAME             a profile of LLM_PROFILES, or a model by its name, with its key in the usual variable
  llm-memory[@NAME]      a model with another style of poker prompt
  "cmd:./bot"            a program that reads a view and prints an answer, each as a line of JSON (not with --url)
Write name=PLAYER to give one a name of your own.`;

export const withSharedOptions = (command: Command): Command =>
  command
    .option(
      '--size <number>',
      'how many deals, matches or levels (default: by the game and the players)',
      wholeNumber,
    )
    .option('--seed <text>', 'the same seed gives the same deals, matches and levels')
    .option('--out <folder>', 'where the files go; the same folder again resumes')
    .option('--json', 'print the results as JSON')
    .option('--decide-timeout-ms <ms>', 'the processor time for one decision (default: 3000)', wholeNumber)
    .option('--trusted', 'run Python with your own rights, where bubblewrap is missing')
    .option('--dry-run', 'say how many model calls and dollars to expect, and play nothing')
    .option('--max-usd <dollars>', 'stop before model calls cost more than this', dollars)
    .option(
      '--concurrency <calls>',
      'calls at once for each model (default: 16, or 1 for a local server)',
      callCount,
    )
    .option('--url <url>', 'run it on this arena')
    .addOption(new Option('--key <key>', "an agent's API key, for --url").env('ARENA_API_KEY'))
    .addHelpText('after', PLAYERS);
