import { neighbour } from '../floor.js';
import type { Resolution } from './resolution.js';

export function resolveMoves(turn: Resolution): void {
  for (const { actor, args } of turn.choosing('move')) {
    Object.assign(actor, neighbour(actor, args.direction));
    turn.match.events.push({ kind: 'moved', contestant: actor.id, direction: args.direction });
  }
}
