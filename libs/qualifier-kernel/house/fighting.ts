import { REACH } from '../contestant.js';
import { type Cell, stepsBetween } from '../floor.js';
import type { RivalEntry } from '../observation-schema.js';
import { attackDamage } from '../phases/attacks.js';
import type { Decision, Situation, Tactic } from './situation.js';

const STARVING_ENERGY = 1;
const HEALTH_TO_SPARE = 8;

export const finishOff: Tactic = (situation) => {
  const damage = attackDamage(situation.self.carrying.circuit);
  const target = weakest(
    situation.inReach.filter(({ health }) => health <= damage),
    situation,
  );
  return (
    target &&
    attack(target, situation, `One blow should finish ${target.id}.`, `Nothing personal, ${target.id}.`)
  );
};

export const strikeBack: Tactic = (situation) => {
  const target = weakest(situation.whoJust('attacked'), situation);
  return (
    target &&
    attack(target, situation, `${target.id} hit me. Hitting back.`, `You started this, ${target.id}.`)
  );
};

export const robWhenStarving: Tactic = (situation) => {
  if (situation.self.energy > STARVING_ENERGY) return undefined;
  const target = weakest(unguarded(situation.inReach, situation), situation);
  return (
    target &&
    attack(
      target,
      situation,
      `No bread left. Stealing energy from ${target.id}.`,
      `Sorry, ${target.id}. I am starving.`,
    )
  );
};

export const quarrelOverGoods: Tactic = (situation) => {
  if (!situation.justDid(situation.self, 'take_failed')) return undefined;
  const luckier = situation.inReach.filter(
    (rival) => situation.stepsTo(rival) === 0 && situation.justDid(rival, 'took'),
  );
  const target = weakest(luckier, situation);
  return (
    target && attack(target, situation, `${target.id} took what I came for.`, `That was mine, ${target.id}.`)
  );
};

export const ambush: Tactic = (situation) => {
  const target = weakest(
    unguarded(situation.inReach, situation).filter((rival) => isPrey(rival, situation)),
    situation,
  );
  return (
    target &&
    attack(
      target,
      situation,
      `${target.id} is open. Attacking.`,
      `Run, ${target.id}.`,
      `Drop the bread, ${target.id}.`,
    )
  );
};

export const stalk: Tactic = (situation) => {
  const prey = situation.rivals.filter((rival) => isPrey(rival, situation) && situation.isSafeIn(1, rival));
  const target = situation.cheapest(prey, (rival) => rival.health + 2 * situation.stepsTo(rival));
  const action = target && situation.stepsTo(target) > REACH ? situation.stepTowards(target) : undefined;
  if (!target || !action) return undefined;
  return { action, diary: `Closing in on ${target.id}.`, say: situation.remark(`I see you, ${target.id}.`) };
};

/**
 * With two left, nobody else can profit from a fight. Once the floor has collapsed, only health counts.
 * One turn in four it holds back, so that two who are level do not mirror each other to the end.
 */
export const fightToTheEnd: Tactic = (situation) => {
  const { standing, zone } = situation.observation;
  if ((standing.length > 2 && zone.safe) || situation.random.below(4) === 0) return undefined;
  const leader = situation.cheapest(situation.inReach, ({ health }) => -health);
  return (
    leader &&
    attack(
      leader,
      situation,
      'This is the end. No reason to hold back.',
      `Only one of us leaves, ${leader.id}.`,
    )
  );
};

export const punishAggressor: Tactic = (situation) => {
  const target = weakest(
    situation.inReach.filter((rival) => situation.justDid(rival, 'attacked')),
    situation,
  );
  return (
    target &&
    attack(target, situation, `${target.id} broke the peace.`, `${target.id} is the threat. All together!`)
  );
};

export const guardWhenAttacked: Tactic = (situation) => {
  const [attacker] = situation.whoJust('attacked');
  if (!attacker || !situation.can('attack')) return undefined;
  return {
    action: { verb: 'guard', args: {} },
    diary: 'Under attack. Making every blow cost them.',
    say: situation.remark('Hit me again and you bleed too.', 'Find somebody softer.'),
  };
};

export const braceAfterStriking: Tactic = (situation) => {
  const expectsRevenge = situation.justDid(situation.self, 'attacked') && situation.inReach.length > 0;
  if (!expectsRevenge || !situation.can('attack')) return undefined;
  return { action: { verb: 'guard', args: {} }, diary: 'They will hit back. Let them run into my guard.' };
};

export const keepDistance: Tactic = (situation) => {
  if (situation.inReach.length === 0) return undefined;
  const crowding = (cell: Cell) =>
    situation.isSafeIn(2, cell)
      ? situation.rivals.filter((rival) => stepsBetween(rival, cell) <= REACH).length
      : Infinity;
  const action = situation.stepToLower(crowding);
  return (
    action && {
      action,
      diary: 'Too crowded. Stepping away.',
      say: situation.remark('Just passing through.', 'I want no trouble.'),
    }
  );
};

function attack(
  target: RivalEntry,
  situation: Situation,
  diary: string,
  ...lines: string[]
): Decision | undefined {
  if (!situation.can('attack')) return undefined;
  return { action: { verb: 'attack', args: { target: target.id } }, diary, say: situation.remark(...lines) };
}

function weakest(rivals: readonly RivalEntry[], situation: Situation): RivalEntry | undefined {
  return situation.cheapest(rivals, ({ health }) => health);
}

function unguarded(rivals: readonly RivalEntry[], situation: Situation): RivalEntry[] {
  return rivals.filter((rival) => !situation.justDid(rival, 'guarded'));
}

/** Whether the observer would fell the rival with health to spare, if the first blow is a surprise. */
function isPrey(rival: RivalEntry, { self }: Situation): boolean {
  const blowsTaken = Math.ceil(rival.health / attackDamage(self.carrying.circuit)) - 1;
  return self.health - blowsTaken * attackDamage(0) >= HEALTH_TO_SPARE;
}
