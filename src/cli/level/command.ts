import { Command } from 'commander';

export const levelCommand = new Command('level');
