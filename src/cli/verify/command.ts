import { Command } from 'commander';

export const verifyCommand = new Command('verify')
  .description('check a poker or Qualifier replay offline, by dealing and playing it again')
  .argument('<file>', 'the replay, as JSON')
  .action(async (file: string) => (await import('./verify-file.js')).verifyFile(file));
