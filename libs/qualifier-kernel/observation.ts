import type { Contestant } from './contestant.js';
import { activeOn, announcedOn } from './deck.js';
import { involves, type MatchEvent } from './event.js';
import { type Cell, FLOOR, stepsBetween } from './floor.js';
import { legalActions } from './legality.js';
import { contestantOf, isPlaying, type Match, standingIn } from './match.js';
import type { Observation, OwnEntry, RivalEntry } from './observation-schema.js';
import { resultOf } from './placing.js';
import { sightIn } from './sight.js';
import { zoneOn } from './zone.js';

/** Gives what one seat may know. Nothing else passes a match's state to a player. */
export function observe(match: Match, id: number): Observation {
  const self = contestantOf(match, id);
  return isPlaying(match, id) ? liveObservation(match, self) : finalObservation(match, self);
}

function liveObservation(match: Match, self: Contestant): Observation {
  const { turn, deck } = match;
  const sight = sightIn(match);
  const inSight = (cell: Cell) => stepsBetween(self, cell) <= sight;
  const contestants = match.contestants
    .filter((other) => !other.eliminated && inSight(other))
    .map((other) => (other === self ? describeSelf(self) : describeRival(other)));
  const goods = match.goods.filter(inSight);
  const effects = { active: activeOn(turn, deck), announced: announcedOn(turn, deck) };
  return {
    turn,
    floor: FLOOR,
    zone: zoneOn(turn),
    sight,
    contestants,
    goods,
    standing: standingIn(match),
    effects,
    seen: match.events.filter(
      (event) => involves(event, self.id) || isWitnessed(event, (id) => inSight(contestantOf(match, id))),
    ),
    heard: match.speech
      .filter(({ heardBy }) => heardBy.includes(self.id))
      .map(({ speaker, text }) => ({ speaker, text })),
    legal_actions: legalActions({ contestants, goods, effects }),
  };
}

/** An eliminated contestant's observation stays the same, however long the match goes on. */
function finalObservation(match: Match, self: Contestant): Observation {
  return {
    ...emptyObservation(self.eliminated ? self.eliminated.turn + 1 : match.turn),
    contestants: [describeSelf(self)],
    result: resultOf(match, self),
  };
}

/** Shows nothing that depends on the seed: for a match that has not started, or was called off. */
export function emptyObservation(turn: number): Observation {
  return {
    turn,
    floor: FLOOR,
    zone: zoneOn(turn),
    sight: 0,
    contestants: [],
    goods: [],
    standing: [],
    effects: { active: [], announced: [] },
    seen: [],
    heard: [],
    legal_actions: [],
  };
}

function isWitnessed(event: MatchEvent, isInSight: (id: number) => boolean): boolean {
  if (event.kind === 'starved' || event.kind === 'burned') return false;
  return isInSight(event.contestant) && (!('target' in event) || isInSight(event.target));
}

function describeRival({ id, x, y, health }: Contestant): RivalEntry {
  return { id, x, y, health };
}

function describeSelf({ id, x, y, health, energy, carrying }: Contestant): OwnEntry {
  return { id, x, y, health, energy, carrying: { bread: carrying.bread, circuit: carrying.circuit } };
}
