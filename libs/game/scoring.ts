import type { Result, Setup } from './game.js';

/** The same observations, played once for each seating. A seating lists players by seat. */
export interface PlayedRound<Ending extends Result = Result, Settings = unknown> {
  readonly setup: Setup<Settings>;
  readonly seatings: readonly (readonly number[])[];
  /** By seating. */
  readonly results: readonly Ending[];
  /** By player: its policy, if that is one of the game's `known` ones. */
  readonly known?: readonly (string | null)[];
}

/** The terms of an evaluation. The two compared players are 0 and 1, and the field follows them. */
export interface Comparing<Settings = unknown> {
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly size: number;
}

export const VERDICTS = ['better', 'worse', 'inconclusive'] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface ComparisonResult {
  /** The candidate's lead. */
  readonly score: number;
  readonly ci95: [number, number];
  readonly verdict: Verdict;
}

/** A game's own way to compare two players, where it can do better than subtract their scores. */
export interface Comparison<Ending extends Result = Result, Settings = unknown, Tally = unknown> {
  /** `tally` is stored, so it is plain JSON. `differences` has the candidate's lead in each observation. */
  tally(round: PlayedRound<Ending, Settings>): { tally: Tally; differences: number[] };
  /** `tallies` are those of all rounds, in order. */
  outcome(plan: Comparing<Settings>, tallies: readonly Tally[]): { result: ComparisonResult; report: object };
}

/** How a game's players are measured. */
export interface Scoring<Ending extends Result = Result, Settings = unknown> {
  /** The word for one observation, and for several. */
  readonly observation: readonly [one: string, several: string];
  /** What a score is, such as "big blinds per 100 hands". */
  readonly unit: string;
  /** The least and the most that one observation can score, if there are such bounds. */
  readonly range?: readonly [number, number];
  /** Observations in a run. A model is slow and costs money, so it has a default of its own. */
  readonly sizes: {
    readonly min: number;
    readonly max: number;
    readonly usual: number;
    readonly withModel: number;
  };
  /** How many observations an episode holds at most. A player remembers nothing beyond them. */
  readonly episodeLength: number;
  /** Two players must score differently in this many before there is a verdict, however narrow the interval. */
  readonly fewestDiffering?: number;
  /** About how many decisions one seat makes in one observation: a chosen round figure. */
  readonly decisions: number;
  /**
   * For quotas: how many poker hands of `equity` take the processor as long as one observation with the usual
   * baseline and field, as a round figure. If it is left out, an observation counts by its decisions.
   */
  readonly costInHands?: number;

  readonly seats: { readonly min: number; readonly max: number };
  /** Whether each observation is played from every seat. If not, the seat moves on from one to the next. */
  readonly playsEverySeat: boolean;
  /** The policy that a player is compared with, unless another is named. */
  readonly baseline: string;
  /** The built-in opponents that a player meets when the compared players do not play each other. */
  readonly field: readonly string[];

  /** Built-in players whose every probability the game knows, so that it can take their luck out too. */
  readonly known?: {
    readonly policies: readonly string[];
    /**
     * If the policy cannot play at such a table, gives the reason as the end of a sentence that starts with its name.
     */
    flawAt(settings: Settings, seats: number): string | undefined;
  };
  /** Where luck can be taken out: the scores of the first `ranked` players, by player and observation. */
  withoutLuck?(round: PlayedRound<Ending, Settings>, ranked: number): number[][];
  readonly comparison?: Comparison<Ending, Settings>;
}

/** Fewer than six could all fall on one side by chance, more often than one time in twenty. */
export const fewestDifferingIn = ({ fewestDiffering = 6 }: Scoring): number => fewestDiffering;
