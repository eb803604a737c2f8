import { statSync } from 'node:fs';
import { Command } from 'commander';

export const verifyCommand = new Command('verify')
  .description(
    "check a replay, a tournament or a contest's final, by playing its decisions through the rules again",
  )
  .argument(
    '<path>',
    "a poker or Qualifier replay as JSON, a tournament's folder, or the address of a contest's page",
  )
  .action(async (path: string) => {
    if (/^https?:\/\//.test(path)) await (await import('./verify-contest.js')).verifyContest(path);
    else if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      await (await import('./verify-folder.js')).verifyFolder(path);
    else await (await import('./verify-file.js')).verifyFile(path);
  });
