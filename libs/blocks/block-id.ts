import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Block } from './block.js';

/**
 * A block's id depends on its play and its own players, and not on the run's other players. `players` identifies each
 * player of the run.
 */
export function idOfBlock(block: Block, players: readonly unknown[]): string {
  const identity = { ...block, players: block.players.map((player) => players[player]) };
  return createHash('sha256').update(stringify(identity)).digest('hex').slice(0, 20);
}
