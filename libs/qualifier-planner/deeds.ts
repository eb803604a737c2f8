import {
  type Action,
  attackDamage,
  CARRY_LIMIT,
  type Contestant,
  type MatchEvent,
  neighbour,
  type Observation,
  WAIT,
} from '#libs/qualifier-kernel';

const BEFALLS: readonly MatchEvent['kind'][] = ['starved', 'burned', 'eliminated'];

/** What a contestant did, among the events of one turn. */
export const deedOf = (id: number, events: readonly MatchEvent[]): MatchEvent | undefined =>
  events.find(({ contestant, kind }) => contestant === id && !BEFALLS.includes(kind));

/**
 * The action that plays a contestant's part in the turn before an observation, if that shows it. `doer` is a guess
 * at the contestant before that turn, and is corrected in place by what its deed gives away.
 */
export function reenact(doer: Contestant, observation: Observation): Action | undefined {
  const deed = deedOf(doer.id, observation.seen);
  const now = observation.contestants.find(({ id }) => id === doer.id);
  if (now) {
    const stepOn = deed?.kind === 'moved' ? neighbour(now, deed.direction) : now;
    doer.x = 2 * now.x - stepOn.x;
    doer.y = 2 * now.y - stepOn.y;
  }
  if (!deed) return now && WAIT;
  const { carrying } = doer;
  switch (deed.kind) {
    case 'guarded':
      return { verb: 'guard', args: {} };
    case 'moved':
      return { verb: 'move', args: { direction: deed.direction } };
    case 'attacked': {
      const reply = deedOf(deed.target, observation.seen)?.kind;
      const fullDamage = reply === 'guarded' || reply === 'moved' ? 2 * deed.damage : deed.damage;
      for (let circuits = 0; circuits <= CARRY_LIMIT.circuit; circuits++)
        if (attackDamage(circuits) === fullDamage) carrying.circuit = circuits;
      return { verb: 'attack', args: { target: deed.target } };
    }
    case 'ate':
      carrying.bread ||= 1;
      return { verb: 'eat', args: {} };
    case 'gave':
      carrying[deed.item] ||= 1;
      return { verb: 'give', args: { target: deed.target, item: deed.item } };
    case 'took':
      // To play the take again would draw its lot again.
      carrying[deed.item] = Math.min(CARRY_LIMIT[deed.item], carrying[deed.item] + 1);
      return WAIT;
    default:
      return WAIT;
  }
}
