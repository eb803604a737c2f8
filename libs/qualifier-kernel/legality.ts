import { type Action, actionSchema, type Verb, VERBS, WAIT } from './action.js';
import { REACH } from './contestant.js';
import { includesEffect } from './deck.js';
import { type Direction, DIRECTIONS, isOnFloor, neighbour, stepsBetween } from './floor.js';
import { CARRY_LIMIT, countAt, type Item, ITEMS } from './goods.js';
import { type Observation, type OwnEntry, ownEntry } from './observation-schema.js';

/** Every message is fixed text, so that a refusal cannot repeat anything that was submitted. */
const MESSAGES = {
  unknown_verb: 'That verb is not in the game. Use one of known_verbs.',
  not_playing: 'This contestant has no turn to play.',
  off_floor: 'That move would leave the floor.',
  gale: 'A gale blocks moves in that direction this turn.',
  truce: 'A truce forbids attacks this turn.',
  out_of_reach: `The target must be another standing contestant at most ${REACH} step away.`,
  nothing_to_take: 'No such item lies on this cell.',
  hands_full: `A contestant carries at most ${CARRY_LIMIT.bread} bread and ${CARRY_LIMIT.circuit} circuits.`,
  not_carried: 'This contestant carries no such item.',
};

const EXPECTED_ARGS: Record<Verb, string> = {
  wait: 'no args',
  move: `exactly one arg, direction: ${DIRECTIONS.join(', ')}`,
  attack: "exactly one arg, target: a contestant's id as an integer",
  guard: 'no args',
  take: `exactly one arg, item: ${ITEMS.join(', ')}`,
  eat: 'no args',
  give: `exactly two args, target: a contestant's id as an integer, and item: ${ITEMS.join(', ')}`,
};

type FixedRule = keyof typeof MESSAGES;

export interface Refusal {
  rule: FixedRule | 'bad_args';
  message: string;
  known_verbs?: readonly Verb[];
}

export type Judgement = { ok: true; action: Action } | { ok: false; refusal: Refusal };

type Surroundings = Pick<Observation, 'contestants' | 'goods' | 'effects'>;

/** Legality follows from the observation alone, so a refusal never gives away what a seat cannot see. */
export function judge(observation: Observation, submitted: { verb: string; args: unknown }): Judgement {
  const verb = VERBS.find((known) => known === submitted.verb);
  if (!verb) return refuse({ rule: 'unknown_verb', message: MESSAGES.unknown_verb, known_verbs: VERBS });

  const action = actionSchema.safeParse({ verb, args: submitted.args }).data;
  if (!action) return refuse({ rule: 'bad_args', message: `This verb takes ${EXPECTED_ARGS[verb]}.` });

  const isPlaying = observation.legal_actions.length > 0;
  const rule = isPlaying ? brokenRule(action, ownEntry(observation), observation) : 'not_playing';
  return rule ? refuse({ rule, message: MESSAGES[rule] }) : { ok: true, action };
}

export function legalActions(around: Surroundings): Action[] {
  const self = ownEntry(around);
  const targets = around.contestants.map(({ id }) => id).filter((id) => !reachRule(id, self, around));
  const candidates: Action[] = [WAIT];
  for (const direction of DIRECTIONS) candidates.push({ verb: 'move', args: { direction } });
  for (const target of targets) candidates.push({ verb: 'attack', args: { target } });
  candidates.push({ verb: 'guard', args: {} });
  for (const item of ITEMS) candidates.push({ verb: 'take', args: { item } });
  candidates.push({ verb: 'eat', args: {} });
  for (const target of targets) {
    for (const item of ITEMS) candidates.push({ verb: 'give', args: { target, item } });
  }
  return candidates.filter((action) => !brokenRule(action, self, around));
}

function refuse(refusal: Refusal): Judgement {
  return { ok: false, refusal };
}

function brokenRule(action: Action, self: OwnEntry, around: Surroundings): FixedRule | undefined {
  switch (action.verb) {
    case 'wait':
    case 'guard':
      return undefined;
    case 'move':
      return moveRule(action.args.direction, self, around);
    case 'attack':
      return includesEffect(around.effects.active, 'truce')
        ? 'truce'
        : reachRule(action.args.target, self, around);
    case 'take':
      return takeRule(action.args.item, self, around);
    case 'eat':
      return carryRule('bread', self);
    case 'give':
      return carryRule(action.args.item, self) ?? reachRule(action.args.target, self, around);
  }
}

function moveRule(direction: Direction, self: OwnEntry, { effects }: Surroundings): FixedRule | undefined {
  if (!isOnFloor(neighbour(self, direction))) return 'off_floor';
  const blocked = effects.active.some((effect) => effect.kind === 'gale' && effect.direction === direction);
  return blocked ? 'gale' : undefined;
}

function reachRule(id: number, self: OwnEntry, { contestants }: Surroundings): FixedRule | undefined {
  const target = contestants.find((other) => other.id === id);
  return target && target !== self && stepsBetween(self, target) <= REACH ? undefined : 'out_of_reach';
}

function takeRule(item: Item, self: OwnEntry, { goods }: Surroundings): FixedRule | undefined {
  if (countAt(goods, self, item) === 0) return 'nothing_to_take';
  return self.carrying[item] >= CARRY_LIMIT[item] ? 'hands_full' : undefined;
}

function carryRule(item: Item, self: OwnEntry): FixedRule | undefined {
  return self.carrying[item] === 0 ? 'not_carried' : undefined;
}
