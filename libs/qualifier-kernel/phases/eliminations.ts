import { restocked } from '../goods.js';
import type { Resolution } from './resolution.js';

export function resolveEliminations(turn: Resolution): void {
  const { match } = turn;
  for (const contestant of turn.standing) {
    const cause = turn.playOf(contestant).forfeit ? 'forfeit' : turn.causeOfFall(contestant);
    if (!cause) continue;
    match.goods = restocked(match.goods, contestant, contestant.carrying);
    contestant.carrying = { bread: 0, circuit: 0 };
    contestant.eliminated = { turn: match.turn, cause };
    match.events.push({ kind: 'eliminated', contestant: contestant.id, cause });
  }
}
