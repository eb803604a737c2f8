import { Command, Option } from 'commander';
import { withSharedOptions } from '../play/shared-options.js';
import type { TournamentOptions } from './order.js';

export const tournamentCommand = withSharedOptions(
  new Command('tournament')
    .description('rank many models and bots in one game or several, with error bars; it needs no server')
    .argument('<players...>', '2 to 300 players')
    .option(
      '--game <name>',
      'poker, qualifier or puzzles; repeat it for several (default: poker)',
      (name, names?: string[]) => [...(names ?? []), name],
    )
    .addOption(
      new Option(
        '--format <format>',
        'players meet each other, or the same built-in field (default: field with a model)',
      ).choices(['round-robin', 'field']),
    ),
).action(async (players: string[], options: TournamentOptions) =>
  (await import('./run.js')).runTournament(players, options),
);
