import {
  type Action,
  BREAD_ENERGY,
  BREAD_HEALTH,
  isSafe,
  MAX_ENERGY,
  MAX_HEALTH,
  neighbour,
  type Observation,
  ownEntry,
} from '#libs/qualifier-kernel';
import { type Random, shuffled } from '#libs/seeded-random';

/** Of actions that do equally well, the one that risks least is played. */
const BY_CAUTION: readonly Action['verb'][] = ['guard', 'take', 'eat', 'move', 'give', 'attack'];

/** The legal actions that are worth a search, the most cautious first. To guard is always among them. */
export function optionsIn(observation: Observation, random: Random): Action[] {
  const { zone, seen, legal_actions: legal } = observation;
  const self = ownEntry(observation);
  const hasUseForBread = self.energy <= MAX_ENERGY - BREAD_ENERGY || self.health <= MAX_HEALTH - BREAD_HEALTH;
  const owes = (id: number) =>
    seen.some((event) => event.kind === 'gave' && event.contestant === id && event.target === self.id);
  const isWorthTrying = (action: Action) => {
    switch (action.verb) {
      case 'wait':
        return false;
      case 'move':
        return !isSafe(self, zone) || isSafe(neighbour(self, action.args.direction), zone);
      case 'eat':
        return hasUseForBread;
      case 'give':
        return action.args.item === 'bread' && (hasUseForBread || owes(action.args.target));
      default:
        return true;
    }
  };
  return shuffled(legal.filter(isWorthTrying), random).sort(
    (one, other) => BY_CAUTION.indexOf(one.verb) - BY_CAUTION.indexOf(other.verb),
  );
}
