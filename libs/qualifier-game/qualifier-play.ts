import type { Play as GamePlay, Result, Setup } from '#libs/game';
import {
  isOver,
  type Match,
  type Observation,
  observe,
  passesModeration,
  placings,
  type Play,
  resolveTurn,
  SEAT_COUNT,
  standingIn,
  startMatch,
} from '#libs/qualifier-kernel';
import { type Random, Seed } from '#libs/seeded-random';

/** What the live API sends for an open turn. An episode has no clock, so there is no `deadline_at`. */
export interface QualifierView {
  readonly match_id: string;
  readonly contestant_id: number;
  readonly turn: number;
  readonly phase: 'awaiting_action';
  readonly observation: Observation;
}

export type QualifierAction = Play['action'] & { readonly say?: string; readonly diary?: string };

/** Every episode shows this id, so that none tells a player which match it is in. */
const MATCH_ID = '00000000-0000-0000-0000-000000000000';

/** The seed that the kernel gets for one of a run's matches. */
export const seedOfMatch = (seed: string, number: number): string => `${seed}/${number}`;

export function episodeView(match: Match, contestant: number): QualifierView {
  const observation = observe(match, contestant);
  return {
    match_id: MATCH_ID,
    contestant_id: contestant,
    turn: match.turn,
    phase: 'awaiting_action',
    observation,
  };
}

/** Each decision's random stream is derived from this seed, its turn and its contestant. */
export const playersSeedOf = ({ seed }: Match): Seed => Seed.from(seed).derive('players');

export interface QualifierEnding extends Result {
  readonly seed: string;
  readonly rulesVersion: number;
  readonly turns: readonly (readonly Play[])[];
}

export interface QualifierSettings {
  /** Whether speech that fails moderation goes unheard, as in a live match. */
  readonly isModerated?: boolean;
}

/** One match. Seat 0 is contestant 1. */
export class QualifierPlay implements GamePlay<QualifierView, QualifierAction, QualifierEnding> {
  readonly observation: number;
  private readonly playersSeed: Seed;
  private match: Match;
  private standing: number[];
  private plays: Play[] = [];
  private readonly turns: Play[][] = [];

  constructor(private readonly setup: Setup<QualifierSettings>) {
    const { seed, rulesVersion, first } = setup;
    this.observation = first;
    this.match = startMatch(seedOfMatch(seed, first), rulesVersion);
    this.playersSeed = playersSeedOf(this.match);
    this.standing = standingIn(this.match);
  }

  get toAct(): number | null {
    return this.standing.length > 0 ? this.contestant - 1 : null;
  }

  private get contestant(): number {
    return this.standing[this.plays.length]!;
  }

  view(): QualifierView {
    return episodeView(this.match, this.contestant);
  }

  random(): Random {
    return this.playersSeed.stream(this.match.turn, this.contestant);
  }

  act({ verb, args, say: said }: QualifierAction): undefined {
    const say = said && this.setup.settings.isModerated && !passesModeration(said) ? undefined : said;
    const action = { verb, args } as Play['action'];
    if (this.plays.push({ contestant: this.contestant, action, say }) < this.standing.length) return;
    this.match = resolveTurn(this.match, this.plays);
    this.standing = isOver(this.match) ? [] : standingIn(this.match);
    this.turns.push(this.plays);
    this.plays = [];
  }

  /** The share of rivals outlasted. One with the same place counts as half. */
  result(): QualifierEnding {
    const all = placings(this.match).sort((one, other) => one.contestant - other.contestant);
    const beaten = (place: number) =>
      all.reduce((sum, other) => sum + (1 + Math.sign(other.place - place)) / 2, -0.5);
    return {
      seed: this.match.seed,
      rulesVersion: this.setup.rulesVersion,
      turns: this.turns,
      scores: [all.map(({ place }) => beaten(place) / (SEAT_COUNT - 1))],
      measures: { wins: [all.map(({ place }) => Number(place === 1))] },
    };
  }
}
