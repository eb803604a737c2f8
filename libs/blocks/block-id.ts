import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Block } from './block.js';

/** The same for the same play by the same players, whatever others a run has. `players` says who each of the run's is. */
export function idOfBlock(block: Block, players: readonly unknown[]): string {
  const identity = { ...block, players: block.players.map((player) => players[player]) };
  return createHash('sha256').update(stringify(identity)).digest('hex').slice(0, 20);
}
