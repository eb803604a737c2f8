import type { EntityManager } from 'typeorm';
import type { Contender, ContestPlan, Stage } from '#libs/contest';
import { gameNamed } from '#libs/games';
import type { PlayerSpec } from '#libs/players';
import { lineUpOf, namesOf, tournamentBlockId, tournamentBlocks } from '#libs/tournament';
import type { NamedBlock } from '../runs/run-kinds.js';
import type { NewRun } from '../runs/run-writer.js';
import type { Run } from '../runs/run.entity.js';
import { Submission } from './submission.entity.js';

export const CONTEST = 'contest';

/** A stored format. */
export interface StagePlan extends ContestPlan {
  readonly contestId: string;
  readonly stage: Stage;
  /** Of a final: the terms that it was planned under, as JSON. */
  readonly terms?: string;
  /** Of a trial: who sent the code. */
  readonly entrantId?: string;
  /** Of a trial: the size that the organiser has set for the final. */
  readonly finalSize?: number | null;
}

/** A trial, one contender's practice, or a final. Each is a tournament. */
export type ContestRun = Run<StagePlan>;

/** `contenders` has all that the plan names. */
export function contestRun(plan: StagePlan, contenders: readonly Contender[]): NewRun {
  const specs = lineUpOf(
    plan,
    plan.ids.map((id) => contenders.find((contender) => contender.id === id)!.spec),
  );
  return {
    kind: CONTEST,
    agentId: null,
    plan,
    lineUp: { names: namesOf(plan), specs, models: specs.map(() => null), limits: plan.limits },
    blocks: stageBlocks(plan, specs),
  };
}

export const stageBlocks = (plan: StagePlan, lineUp: readonly PlayerSpec[]): NamedBlock[] =>
  tournamentBlocks(plan, lineUp, gameNamed).map((block) => ({
    block: plan.stage === 'trial' ? { ...block, isTimed: true } : block,
    name: tournamentBlockId(plan, block),
  }));

export async function codeOf(manager: EntityManager, id: string): Promise<NonNullable<Submission['code']>> {
  return (await manager.findOneOrFail(Submission, { select: { id: true, code: true }, where: { id } })).code!;
}
