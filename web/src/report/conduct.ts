import type { ModelUse } from '#libs/game';
import type { TournamentResults } from '#libs/tournament';
import { addModelUse } from '../../../libs/game/model-use';
import { gamesIn, type Part, standingOf } from './parts';

export interface Conduct {
  decisions: number;
  faults: Record<string, number>;
  modelUse: ModelUse | null;
}

/** A player's conduct, added up over the games that a part's figures come from. */
export function conductOf(player: string, part: Part, results: TournamentResults): Conduct {
  const total: Conduct = { decisions: 0, faults: {}, modelUse: null };
  for (const { ranking } of gamesIn(part, results)) {
    const { decisions, faultsByKind, modelUse } = standingOf(ranking, player)!;
    total.decisions += decisions;
    for (const [kind, amount] of Object.entries(faultsByKind))
      total.faults[kind] = (total.faults[kind] ?? 0) + amount;
    if (modelUse) total.modelUse = total.modelUse ? addModelUse(total.modelUse, modelUse) : modelUse;
  }
  return total;
}
