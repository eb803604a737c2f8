import { episodeLengthFor } from '#libs/blocks';
import type { Game } from '#libs/game';
import { isModel, type PlayerSpec, type PlayerVersion } from '#libs/players';
import type { AgentLimits } from '#libs/sandbox';

export const FORMATS = ['round-robin', 'field'] as const;

export type Format = (typeof FORMATS)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 300;
/** The limit over all meetings and games. For small bots it is about a day's work for one processor. */
export const MAX_OBSERVATIONS = 50_000_000;

/** A round robin's usual size is for this many opponents. With more, each meeting can be shorter. */
const USUAL_OPPONENTS = 4;
const SMALLEST_SHARE = 0.1;

export interface GamePlan {
  readonly game: string;
  readonly rulesVersion: number;
  readonly settings: unknown;
  /** Observations in each meeting. */
  readonly size: number;
  readonly episodeLength: number;
  /** The built-in players that the others meet, or that fill their table. */
  readonly field: readonly string[];
}

export interface PlannedPlayer {
  readonly name: string;
  /** The player's version in each game. They differ because a model's prompt is part of its version. */
  readonly versions: Readonly<Record<string, PlayerVersion>>;
  /** Why it takes no part, if it does not load. */
  readonly notLoaded?: string;
  /**
   * Set for a mark, which is a built-in player that is scored but not ranked. It lists the games that the mark plays.
   */
  readonly markIn?: readonly string[];
}

/** A stored format: everything that defines a tournament, except the players' code. */
export interface TournamentPlan {
  readonly seed: string;
  readonly format: Format;
  readonly games: readonly GamePlan[];
  readonly players: readonly PlannedPlayer[];
  readonly limits: AgentLimits;
}

/** The requested tournament cannot be played. The message names the cause. */
export class BadPlan extends Error {}

export const defaultFormat = (specs: readonly PlayerSpec[]): Format =>
  specs.some(isModel) ? 'field' : 'round-robin';

export const meetEachOther = ({ scoring }: Game, format: Format): boolean =>
  format === 'round-robin' && scoring.seats.max > 1;

/** Throws `BadPlan`. */
export function planGame(
  game: Game,
  format: Format,
  specs: readonly PlayerSpec[],
  size = defaultSize(game, format, specs),
): GamePlan {
  const { name, rulesVersion, defaultSettings: settings, scoring } = game;
  const { min, max } = scoring.sizes;
  if (size < min || size > max) throw new BadPlan(`The size must be from ${min} to ${max} for ${name}.`);
  const needsField = !meetEachOther(game, format) || scoring.seats.min > 2;
  const field = needsField ? scoring.field : [];
  return {
    game: name,
    rulesVersion,
    settings,
    size,
    episodeLength: episodeLengthFor(game, size, specs),
    field,
  };
}

function defaultSize(game: Game, format: Format, specs: readonly PlayerSpec[]): number {
  const { usual, withModel } = game.scoring.sizes;
  if (specs.some(isModel)) return withModel;
  const share = meetEachOther(game, format) ? USUAL_OPPONENTS / (specs.length - 1) : 1;
  return Number((usual * Math.max(SMALLEST_SHARE, Math.min(1, share))).toPrecision(1));
}

/** The text that pandas reads from a CSV file as a missing value, in quotes or not. */
export const READ_AS_MISSING =
  /^(#N\/A( N\/A)?|#?NA|<NA>|N\/A|n\/a|-?1\.#(IND|QNAN)|-?(NaN|nan)|NULL|null|None)$/;

/**
 * Throws `BadPlan` for too few or too many players, or for a name that would be mixed up or lost. `origins` say where
 * each name came from, and `remedy` how to choose another.
 */
export function requireGoodNames(names: readonly string[], origins: readonly string[], remedy: string): void {
  if (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS) {
    throw new BadPlan(
      `A tournament takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players, and this one has ${names.length}.`,
    );
  }
  const plain = names.map((name) => name.normalize().trim().toLowerCase());
  if (plain.includes('')) throw new BadPlan("A player's name is blank.");
  for (const [index, name] of names.entries()) {
    const [quoted, origin, first] = [JSON.stringify(name), origins[index]!, plain.indexOf(plain[index]!)];
    if (first < index)
      throw new BadPlan(`Two players are named ${quoted}: ${origins[first]!} and ${origin}. ${remedy}`);
    if (READ_AS_MISSING.test(name))
      throw new BadPlan(
        `${origin} is named ${quoted}, which pandas would read from the CSV files as a missing value. ${remedy}`,
      );
  }
}

/** Throws `BadPlan` if too few are left to rank. */
export function requireEnoughLoaded(players: readonly PlannedPlayer[]): void {
  const failed = players.flatMap(({ name, notLoaded }) =>
    notLoaded === undefined ? [] : [`${name}: ${notLoaded}`],
  );
  if (players.length - failed.length >= MIN_PLAYERS) return;
  throw new BadPlan(`Fewer than ${MIN_PLAYERS} players load.\n${failed.join('\n')}`);
}
