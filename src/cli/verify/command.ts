import { statSync } from 'node:fs';
import { Command } from 'commander';

export const verifyCommand = new Command('verify')
  .description('check a replay or a tournament offline, by playing its decisions through the rules again')
  .argument('<path>', "a poker or Qualifier replay as JSON, or a tournament's folder")
  .action(async (path: string) => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      await (await import('./verify-folder.js')).verifyFolder(path);
    else await (await import('./verify-file.js')).verifyFile(path);
  });
