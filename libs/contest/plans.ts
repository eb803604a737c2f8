import type { Block } from '#libs/blocks';
import { policyCalled, policyNamesOf } from '#libs/game';
import { gameNamed } from '#libs/games';
import { type PlayerSpec, versionOf } from '#libs/players';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { countObservations, type Format, planGame, type TournamentPlan } from '#libs/tournament';

export const DEFAULT_CLOCK = { startMs: 1000, incrementMs: 10 };

/** Practice is the same for everyone and for every submission, so that a change in a score is the code's doing. */
export const PRACTICE_SEED = 'practice';

/** A round robin's cost grows with the square of the players, and a Qualifier match is dear at any number. */
export const MOST_IN_A_ROUND_ROBIN = 40;
const MAX_OBSERVATIONS = 5_000_000;

const DECISIONS_IN_A_TRIAL = 40;
const PRACTICE_SHARE = 0.1;

/** For each episode. A final has thousands of episodes, and keeps the lines of all. */
const LOG_LINES = { trial: 200, practice: 200, final: 10 };
const LOG_LINE_LENGTH = 500;

export type Stage = keyof typeof LOG_LINES;

/** A stored format: what the organiser decides about play. */
export interface ContestTerms {
  readonly games: readonly string[];
  /** Built-in players, by name. */
  readonly marks: readonly string[];
  /** Null for whatever suits the games and the number of entrants. */
  readonly format: Format | null;
  readonly size: number | null;
  readonly clock: { readonly startMs: number; readonly incrementMs: number };
}

export interface Contender {
  /** A submission's, or a mark's name. */
  readonly id: string;
  readonly name: string;
  /** A submission's gives its language, and has no code. */
  readonly spec: PlayerSpec;
  /** Of a submission's code. */
  readonly sha256?: string;
}

export interface SubmittedCode {
  readonly id: string;
  readonly language: string;
  readonly sha256: string;
}

/** A class may have gigabytes of code, so no plan or run holds any. Each block fetches that of its own players. */
export const contenderOf = ({ id, language, sha256 }: SubmittedCode, name: string): Contender => ({
  ...{ id, name, sha256 },
  spec: language === 'python' ? { files: {} } : { source: '' },
});

/** A stored format. */
export interface ContestPlan extends TournamentPlan {
  /** The contenders' ids, in the order of `players`. */
  readonly ids: readonly string[];
}

const gamesWith = (policy: string, games: readonly string[]) =>
  games.filter((game) => policyNamesOf(gameNamed(game)).includes(policy));

/** Undefined if none of the games has such a built-in player. */
export function markOf(name: string, games: readonly string[]): Contender | undefined {
  const [game] = gamesWith(name, games);
  return game ? { id: name, name, spec: { policy: policyCalled(gameNamed(game), name) } } : undefined;
}

/** One contender against each game's field. */
export function soloPlan(
  stage: 'trial' | 'practice',
  terms: ContestTerms,
  contender: Contender,
): ContestPlan {
  const games = terms.games.map(gameNamed).map((game) => {
    const { sizes, decisions } = game.scoring;
    const size = stage === 'trial' ? DECISIONS_IN_A_TRIAL / decisions : sizes.usual * PRACTICE_SHARE;
    return planGame(game, 'field', [], Math.max(sizes.min, Math.ceil(size)));
  });
  return { seed: PRACTICE_SEED, format: 'field', games, ...lineUpOf(stage, terms, [contender]) };
}

/** Adds the marks to the entrants. Throws `BadPlan`. */
export function finalPlan(terms: ContestTerms, seed: string, entrants: readonly Contender[]): ContestPlan {
  const contenders = [...entrants, ...terms.marks.map((name) => markOf(name, terms.games)!)];
  const suitsRoundRobin = entrants.length <= MOST_IN_A_ROUND_ROBIN && !terms.games.includes('qualifier');
  const wanted = terms.format ?? (suitsRoundRobin ? 'round-robin' : 'field');
  const format = entrants.length < 2 ? 'field' : wanted;
  const specs = contenders.map(({ spec }) => spec);
  const games = terms.games.map((game) => planGame(gameNamed(game), format, specs, terms.size ?? undefined));
  const plan = { seed, format, games, ...lineUpOf('final', terms, contenders) };
  countObservations(plan, gameNamed, MAX_OBSERVATIONS);
  return plan;
}

function lineUpOf(stage: Stage, { games, clock }: ContestTerms, contenders: readonly Contender[]) {
  const players = contenders.map(({ name, spec, sha256 }) => ({
    name,
    versions: Object.fromEntries(
      games.map((game) => [
        game,
        { ...versionOf(spec, gameNamed(game), undefined), ...(sha256 && { sha256 }) },
      ]),
    ),
    ...('policy' in spec && { markIn: gamesWith(spec.policy, games) }),
  }));
  const limits = {
    ...DEFAULT_AGENT_LIMITS,
    ...{ decideTimeoutMs: clock.startMs, clockIncrementMs: clock.incrementMs, llmMaxCalls: 0 },
    ...{ logMaxLines: LOG_LINES[stage], logMaxLineLength: LOG_LINE_LENGTH },
  };
  return { ids: contenders.map(({ id }) => id), players, limits };
}

/**
 * The plan as if only these contenders had been in it, and each block as that plan has it, or undefined for a block of
 * someone else. No meeting depends on who else takes part, so the episodes stand.
 */
export function withOnly(
  whole: ContestPlan,
  kept: ReadonlySet<string>,
): { plan: ContestPlan; adapt: (block: Block) => Block | undefined } {
  const ids = whole.ids.filter((id) => kept.has(id));
  const players = whole.players.filter((_, player) => kept.has(whole.ids[player]!));
  const places = whole.ids.map((id) => ids.indexOf(id));
  const placeOf = (player: number) => places[player] ?? player - places.length + ids.length;
  const adapt = (block: Block) => {
    const adapted = block.players.map(placeOf);
    return adapted.includes(-1) ? undefined : { ...block, players: adapted };
  };
  return { plan: { ...whole, ids, players }, adapt };
}
