import type { RivalEntry } from '../observation-schema.js';
import type { Decision, Situation, Tactic } from './situation.js';

const PECKISH_ENERGY = 5;

/** Passing a loaf back and forth benefits both contestants, for as long as each keeps returning it. */
export const returnFavour: Tactic = (situation) => {
  const friend = situation.cheapest(situation.whoJust('gave'), ({ health }) => health);
  return (
    friend &&
    giveBread(
      friend,
      situation,
      `${friend.id} shared with me. Passing bread back.`,
      `Back to you, ${friend.id}.`,
      `We both eat this way, ${friend.id}.`,
    )
  );
};

export const offerBread: Tactic = (situation) => {
  const wasRefused = situation.observation.seen.some(
    (event) => event.kind === 'gift_failed' && event.contestant === situation.self.id,
  );
  if (situation.self.energy > PECKISH_ENERGY || wasRefused) return undefined;
  const peaceful = situation.inReach.filter((rival) => !situation.justDid(rival, 'attacked'));
  const friend = situation.cheapest(peaceful, (rival) => situation.stepsTo(rival));
  return (
    friend &&
    giveBread(
      friend,
      situation,
      `Giving feeds me too, and ${friend.id} may give back.`,
      `Bread for you, ${friend.id}. Pass it back and we both eat.`,
    )
  );
};

function giveBread(
  friend: RivalEntry,
  situation: Situation,
  diary: string,
  ...lines: string[]
): Decision | undefined {
  if (situation.self.carrying.bread === 0 || situation.observation.standing.length <= 2) return undefined;
  return {
    action: { verb: 'give', args: { target: friend.id, item: 'bread' } },
    diary,
    say: situation.remark(...lines),
  };
}
