import type { ModelUse, ShownConduct } from '#libs/game';
import type { GamePlan, TournamentPlan } from './plan.js';
import type { Mark, Pair, Ranking, Standing } from './ranking.js';

/** One observation of one player, against one opponent where players meet. */
export interface ObservationLink {
  readonly opponent: string | null;
  readonly number: number;
  readonly score: number;
}

export interface GameStanding extends Standing {
  /** The decisions that the game's fallback made for it. They are reported apart from its score. */
  readonly faults: number;
  readonly decisions: number;
  readonly faultsByKind: Readonly<Record<string, number>>;
  readonly firstFaults: ShownConduct['firstFaults'];
  /** The means of the game's measures, such as the queries used. */
  readonly measures: Readonly<Record<string, number>>;
  /** Null for a player that called no model. */
  readonly modelUse: ModelUse | null;
  /** Its best and its worst observations, and the first in which it lost a decision. */
  readonly best: readonly ObservationLink[];
  readonly worst: readonly ObservationLink[];
  readonly faulty: readonly ObservationLink[];
}

export interface GamePair extends Pair {
  /** What `a` scored in its meeting with `b`, where they met. */
  readonly headToHead: number | null;
}

export interface GameResults extends Omit<GamePlan, 'game'> {
  /** What a score is. */
  readonly unit: string;
  /** The word for one observation. */
  readonly observation: string;
  readonly standings: GameStanding[];
  readonly pairs: GamePair[];
  readonly marks?: Mark[];
  /** Players that loaded but made no decision of their own here. Nobody's score rests on them. */
  readonly unranked: { readonly player: string; readonly cause: string }[];
}

/** A stored format: `results.json`. */
export interface TournamentResults extends Omit<TournamentPlan, 'games'> {
  readonly formatVersion: 1;
  readonly games: Readonly<Record<string, GameResults>>;
  /** With several games: the players that are ranked in all, in standard deviations above the mean player. */
  readonly overall: Ranking | null;
}

export function planOf({ seed, format, players, limits, games }: TournamentResults): TournamentPlan {
  const parts = Object.entries(games).map(
    ([game, { rulesVersion, settings, size, episodeLength, field }]) => ({
      ...{ game, rulesVersion, settings, size, episodeLength, field },
    }),
  );
  return { seed, format, players, limits, games: parts };
}
