import { pick, type Random } from '#libs/seeded-random';
import type { Action, Verb } from '../action.js';
import { REACH } from '../contestant.js';
import type { MatchEvent } from '../event.js';
import { type Cell, neighbour, stepsBetween } from '../floor.js';
import { type Observation, type OwnEntry, ownEntry, type RivalEntry } from '../observation-schema.js';
import { isSafe, zoneOn } from '../zone.js';

export interface Decision {
  action: Action;
  diary: string;
  say?: string;
}

/** One habit of a house contestant: a decision, or nothing if the habit does not apply just now. */
export type Tactic = (situation: Situation) => Decision | undefined;

/** An observation, with the questions that house contestants ask of it. They remember nothing else. */
export class Situation {
  readonly self: OwnEntry;
  readonly rivals: RivalEntry[];
  readonly inReach: RivalEntry[];

  constructor(
    readonly observation: Observation,
    readonly random: Random,
  ) {
    this.self = ownEntry(observation);
    this.rivals = observation.contestants.filter((entry) => entry !== this.self);
    this.inReach = this.rivals.filter((rival) => this.stepsTo(rival) <= REACH);
  }

  stepsTo(cell: Cell): number {
    return stepsBetween(this.self, cell);
  }

  can(verb: Verb): boolean {
    return this.observation.legal_actions.some((action) => action.verb === verb);
  }

  /** Those in reach who did this to the observer last turn. */
  whoJust(kind: 'attacked' | 'gave'): RivalEntry[] {
    return this.inReach.filter(({ id }) =>
      this.observation.seen.some(
        (event) => event.kind === kind && event.contestant === id && event.target === this.self.id,
      ),
    );
  }

  justDid(rival: RivalEntry, kind: MatchEvent['kind']): boolean {
    return this.observation.seen.some((event) => event.kind === kind && event.contestant === rival.id);
  }

  isSafeIn(turns: number, cell: Cell): boolean {
    return isSafe(cell, zoneOn(this.observation.turn + turns));
  }

  /** The candidate of least cost. Chance breaks ties, so that no number or direction is favoured. */
  cheapest<Candidate>(
    candidates: readonly Candidate[],
    cost: (candidate: Candidate) => number,
  ): Candidate | undefined {
    if (candidates.length === 0) return undefined;
    const least = Math.min(...candidates.map(cost));
    return pick(
      candidates.filter((candidate) => cost(candidate) === least),
      this.random,
    );
  }

  /** The legal move that lowers the cost most, if any lowers it. */
  stepToLower(cost: (cell: Cell) => number): Action | undefined {
    const costHere = cost(this.self);
    const better = this.observation.legal_actions
      .filter((action) => action.verb === 'move')
      .map((action) => ({ action, cost: cost(neighbour(this.self, action.args.direction)) }))
      .filter((move) => move.cost < costHere);
    return this.cheapest(better, (move) => move.cost)?.action;
  }

  stepTowards(goal: Cell): Action | undefined {
    return this.stepToLower((cell) => stepsBetween(cell, goal) + (this.isSafeIn(0, cell) ? 0 : 0.5));
  }

  /** Says one of these lines about half the time, and only if somebody can hear it. */
  remark(...lines: string[]): string | undefined {
    return this.rivals.length > 0 && this.random.below(2) === 0 ? pick(lines, this.random) : undefined;
  }
}
