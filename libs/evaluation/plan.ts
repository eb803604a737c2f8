import {
  type Block,
  blocksOf,
  episodeLengthFor,
  idOfBlock,
  knownPolicyOf,
  rotationsOf,
  tableOf,
} from '#libs/blocks';
import type { Comparing, Game } from '#libs/game';
import { isModel, type PlayerSpec, type PlayerVersion } from '#libs/players';

/**
 * A stored format: everything that defines an evaluation, except the players' code. `names` lists the candidate, the
 * baseline and then the field.
 */
export interface EvaluationPlan extends Comparing {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  /** In the order of the names. */
  readonly versions: readonly PlayerVersion[];
}

const [CANDIDATE, BASELINE] = [0, 1];

export const defaultSize = ({ scoring: { sizes } }: Game, specs: readonly PlayerSpec[]): number =>
  specs.some(isModel) ? sizes.withModel : sizes.usual;

/** The policies that make the field where none is named. With none, the two play each other, or each plays alone. */
export const defaultField = ({ scoring }: Game): readonly string[] =>
  scoring.seats.min > 2 ? scoring.field : [];

/** If the game cannot have a field of this size, gives the reason as the end of the sentence "The field ...". */
export function flawInField({ name, scoring }: Game, count: number): string | undefined {
  const most = scoring.seats.max - 1;
  if (count <= most) return undefined;
  return most === 0 ? `must be left out, since ${name} are played alone` : `takes ${most} players at most`;
}

/** Why a built-in player cannot take part, if one cannot. `specs` is the candidate, the baseline and the field. */
export function faultInLineUp(
  game: Game,
  settings: unknown,
  specs: readonly PlayerSpec[],
): string | undefined {
  const policy = specs.map((spec) => knownPolicyOf(game, spec)).find(Boolean);
  const flaw =
    policy && game.scoring.known!.flawAt(settings, Math.max(game.scoring.seats.min, specs.length - 1));
  return flaw ? `${policy} ${flaw}.` : undefined;
}

/** Both sides play every observation, in the same seats. `specs` is in the order of the plan's names. */
export function evaluationBlocks(game: Game, plan: EvaluationPlan, specs: readonly PlayerSpec[]): Block[] {
  const { seed, rulesVersion, settings, size } = plan;
  const players = specs.map((_, player) => player);
  const field = players.slice(2);
  const meetEachOther = field.length === 0 && game.scoring.seats.min === 2;
  const tablesAt = (first: number) =>
    meetEachOther
      ? [[CANDIDATE, BASELINE]]
      : [CANDIDATE, BASELINE].map((side) => tableOf(game, [side], field, first));
  const meeting = {
    ...{ game: game.name, seed, rulesVersion, settings, size, players, ranked: 2, compares: true },
    episodeLength: episodeLengthFor(game, size, specs),
    seatingsAt: (first: number) => tablesAt(first).flatMap((table) => rotationsOf(game, table, first)),
  };
  return blocksOf(game, meeting, specs);
}

export const evaluationBlockId = ({ names, versions }: EvaluationPlan, block: Block): string =>
  idOfBlock(
    block,
    names.map((name, player) => [name, versions[player]]),
  );
