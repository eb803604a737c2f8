import type { AnswerForm } from '#libs/models';
import type { Tool } from '#libs/sandbox';
import type { Random } from '#libs/seeded-random';
import type { Fault, Player } from './player.js';
import type { Scoring } from './scoring.js';

/** Everything that defines an episode except its players, as plain JSON. */
export interface Setup<Settings = unknown> {
  readonly seed: string;
  /** It chooses the rules, so that a stored episode is played again as it was. */
  readonly rulesVersion: number;
  readonly settings: Settings;
  readonly seats: number;
  /** The observations to play: deals, matches or levels. They are numbered from 1, and the seed fixes each. */
  readonly first: number;
  readonly count: number;
}

export interface Result {
  /** By observation and then by seat. Higher is better. */
  readonly scores: readonly (readonly number[])[];
  /** Figures that are reported beside the score, by name and then in the same shape. */
  readonly measures?: Readonly<Record<string, readonly (readonly number[])[]>>;
}

/** A game in progress. Where seats act at once, it asks them in turn and shows no action until all are in. */
export interface Play<View, Action, Ending extends Result = Result> {
  /** The seat that must act, or null once the game is over. The other members refer to this seat. */
  readonly toAct: number | null;
  /** The number of the observation being played. */
  readonly observation: number;
  view(): View;
  /** This decision's random stream. It is the same whoever sits in the seat, and reveals nothing that is hidden. */
  random(): Random;
  /**
   * Plays a legal action. It may return public information, such as a finished hand, which goes to `Player.observe`.
   */
  act(action: Action): unknown;
  result(): Ending;
}

export type Reading<Action> =
  | { readonly action: Action; readonly fault?: undefined }
  | { readonly action?: undefined; readonly fault: Fault & { readonly kind: 'malformed' | 'illegal' } };

/** Writes one seat's prompts for one episode. `system` never changes, so that a provider can cache it. */
export interface Prompter<View> {
  prompt(view: View): { readonly system: string; readonly user: string };
  observe?(news: unknown, seat: number): void;
}

/** The interface through which evaluations and tournaments run a game. Views, actions and settings are plain JSON. */
export interface Game<
  View extends object = object,
  Action = unknown,
  Ending extends Result = Result,
  Settings = unknown,
> {
  /** Also `view.game` for hosted code. */
  readonly name: string;
  /** The version that new episodes are played under. */
  readonly rulesVersion: number;
  readonly defaultSettings: Settings;
  start(setup: Setup<Settings>): Play<View, Action, Ending>;

  readonly answer: {
    /** All the fields that `read` looks at. */
    readonly fields: readonly string[];
    /** An object with one of these fields is meant as an answer. */
    readonly keys: readonly string[];
    /** A sample answer, for error messages. */
    readonly example: string;
    /** The JSON Schema that a model is held to. */
    readonly schema: object;
  };
  /** Checks an untrusted player's answer against the rules. */
  read(answer: Readonly<Record<string, unknown>>, view: View): Reading<Action>;
  /** What is played after a fault. Playing only this must end the game. */
  fallback(view: View): Action;

  /** The built-in players, by name. Their actions are not checked. Every game has `random`. */
  readonly policies: Readonly<Record<string, () => Player<View, Action>>>;
  /**
   * Maps other names to policies. A plan stores the policy's own name, so a later change of an alias does not affect
   * it.
   */
  readonly aliases?: Readonly<Record<string, string>>;
  /** For hosted code. */
  readonly tools?: Readonly<Record<string, Tool>>;

  readonly prompts: {
    /** Results record this version. Raise it with any change to what a model is told. */
    readonly version: number;
    /** The first is the default. */
    readonly styles: Readonly<Record<string, () => Prompter<View>>>;
    /** A game defines this if it reads a model's answer more leniently than `read` reads code's. */
    form?(view: View): AnswerForm<Action>;
  };

  readonly scoring: Scoring<Ending, Settings>;
  /**
   * Describes the episode's observation at `index` for display, with nothing hidden, as plain JSON. `names` is by seat.
   */
  show?(result: Ending, index: number, names: readonly string[]): unknown;
}

export const malformed = (message: string): Reading<never> => ({ fault: { kind: 'malformed', message } });

export const illegal = (message: string): Reading<never> => ({ fault: { kind: 'illegal', message } });
