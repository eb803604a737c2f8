import { announcedOn, SUPPLY_DROP_BREAD } from '../deck.js';
import { restocked } from '../goods.js';
import type { Resolution } from './resolution.js';

/** This is the only effect card that changes the floor. The other effects are checked by the rules that they modify. */
export function resolveSupplyDrop({ match }: Resolution): void {
  for (const effect of announcedOn(match.turn, match.deck)) {
    if (effect.kind === 'supply_drop')
      match.goods = restocked(match.goods, effect.at, { bread: SUPPLY_DROP_BREAD });
  }
}
