import { Refusal } from '../../../platform/errors/refusal.js';
import type { PokerPlayerSpec } from '../../opening/create-match.dto.js';
import type { Lane } from '../lanes.js';
import type { Entrant } from '../storage/evaluation.entity.js';

export const pathOfEntrant = (index: number): string =>
  ['candidate', 'baseline'][index] ?? `field[${index - 2}]`;

export function entrantOf(player: PokerPlayerSpec, index: number): Entrant {
  const { policy, source, preset, model, remote, agentId, memoryToken } = player;
  const refuse = (flaw: string) =>
    new Refusal('invalid', 'INVALID_PLAYER', `${pathOfEntrant(index)} ${flaw}.`);
  const reason = 'every deal is played more than once, and it could remember the cards';
  if (remote === true || agentId !== undefined) throw refuse(`cannot be a remote seat: ${reason}`);
  if (memoryToken !== undefined) throw refuse(`cannot have a memoryToken: ${reason}`);
  if ([policy, source, preset].filter((kind) => kind !== undefined).length !== 1) {
    throw refuse('needs exactly one of policy, source and preset');
  }
  if (policy) return { policy };
  return preset ? { preset, model } : { source: source!, model };
}

export function laneOf(entrants: readonly Entrant[]): Lane {
  if (entrants.some((entrant) => 'preset' in entrant)) return 'model';
  return entrants.some((entrant) => 'source' in entrant) ? 'code' : 'policy';
}
