import { SetupError } from '../../platform/config/setup-error.js';
import { readPlayer } from '../play/named-player.js';
import { runCommand } from '../play/run-command.js';
import type { SharedOptions } from '../play/shared-options.js';
import { printable } from '../play/words.js';
import { askPlayer } from './ask-player.js';
import { describeTried } from './describe.js';
import { recogniseView } from './recognise-view.js';
import { requireTable } from './require-table.js';
import { readGivenView } from './view-text.js';

export interface TryOptions extends Pick<SharedOptions, 'decideTimeoutMs' | 'trusted' | 'json'> {
  randomKey?: string;
}

export function runTry(player: string, view: string, options: TryOptions): Promise<void> {
  return runCommand(
    () => tryPlayer(player, view, options),
    () => undefined,
  );
}

async function tryPlayer(typed: string, given: string, options: TryOptions): Promise<void> {
  const { game, view } = recogniseView(await readGivenView(given));
  const { text: name, spec, problem } = readPlayer(typed, [game]);
  if (problem) throw new SetupError(`${name}: ${problem}`);
  requireTable(game, spec, view);

  const tried = await askPlayer(game, spec, view, options);
  const { answer = null, choice, calls } = tried;
  const { action, fault = null, logs = [] } = choice;
  const result = { game: game.name, player: name, legal: !fault, answer, action, fault, logs, calls };
  console.log(options.json ? JSON.stringify(result, null, 2) : printable(describeTried(name, tried)));
  if (fault) process.exitCode = 1;
}
