import { knownPolicyOf } from '#libs/blocks';
import type { Game } from '#libs/game';
import type { TurnView } from '#libs/holdem';
import type { PlayerSpec } from '#libs/players';
import { SetupError } from '../../platform/config/setup-error.js';

/** Poker's reference plays only at tables like the one that it was trained for. Throws a `SetupError` for others. */
export function requireTable(game: Game, spec: PlayerSpec, view: object): void {
  const policy = knownPolicyOf(game, spec);
  if (!policy || game.name !== 'poker') return;
  const { blinds, players } = view as TurnView;
  const stacks = players.map(({ stack, committed }) => stack + committed);
  const stakes = {
    startingStack: stacks[0],
    smallBlind: blinds.small,
    bigBlind: blinds.big,
    ante: blinds.ante,
  };
  const flaw = game.scoring.known!.flawAt(stakes, players.length);
  if (flaw) throw new SetupError(`${policy} ${flaw}.`);
  if (stacks[0] !== stacks[1])
    throw new SetupError(`${policy} needs equal stacks, and this hand began with ${stacks.join(' and ')}.`);
}
