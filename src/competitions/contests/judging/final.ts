import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Contender, finalPlan, markOf, placingsOf } from '#libs/contest';
import { RunReader } from '../../runs/run-reader.js';
import { type Announce, RunWriter } from '../../runs/run-writer.js';
import { Run } from '../../runs/run.entity.js';
import { Scorer } from '../../tournaments/scorer.js';
import { contestRun, type ContestRun } from '../contest-run.js';
import { Contest } from '../contest.entity.js';
import type { Entry } from '../contests.js';
import { countedFinal, finalistsIn } from '../counted-final.js';

@Injectable()
export class Final {
  constructor(
    private readonly writer: RunWriter,
    private readonly reader: RunReader,
    private readonly scorer: Scorer,
  ) {}

  /** The run that holds every finalist's play under the present terms. If there is none, it is started. */
  async arrange(
    transaction: EntityManager,
    contest: Contest,
    entries: readonly Entry[],
    announcements: Announce[],
  ): Promise<ContestRun> {
    const { id: contestId, seed, terms, finalRunId } = contest;
    const finalists = finalistsIn(entries);
    const earlier =
      finalRunId && ((await transaction.findOneBy(Run, { id: finalRunId })) as ContestRun | null);
    if (earlier && holdsAll(earlier, contest, finalists)) return earlier;
    if (earlier) await transaction.delete(Run, { id: earlier.id });

    const plan = {
      ...finalPlan(terms, seed, finalists),
      contestId,
      stage: 'final',
      terms: JSON.stringify(terms),
    } as const;
    const run = contestRun(plan, [...finalists, ...terms.marks.map((mark) => markOf(mark, terms.games)!)]);
    const { id, announce } = await this.writer.start(transaction, run);
    announcements.push(announce);
    if (run.blocks.length === 0)
      await this.writer.endIn(transaction, id, { status: 'finished', result: {}, report: {} });
    await transaction.update(Contest, { id: contestId }, { finalRunId: id });
    return (await transaction.findOneByOrFail(Run, { id })) as ContestRun;
  }

  /** From the stored episodes of those who still count. */
  async score(
    contest: Contest,
    entries: readonly Entry[],
    run: ContestRun,
  ): Promise<Pick<Contest, 'results' | 'placings'>> {
    const ids = [...finalistsIn(entries).map(({ id }) => id), ...contest.terms.marks];
    const { plan, blocks } = countedFinal(this.reader, run, ids);
    const results = await this.scorer.score(`contest:${contest.id}`, plan, blocks);
    return { results, placings: placingsOf(results, plan.ids) };
  }
}

function holdsAll({ plan }: ContestRun, { terms }: Contest, finalists: readonly Contender[]): boolean {
  const hasOpponents = plan.format === 'field' || finalists.length >= 2;
  const names = new Map(plan.ids.map((id, player) => [id, plan.players[player]!.name]));
  return (
    hasOpponents &&
    plan.terms === JSON.stringify(terms) &&
    finalists.every(({ id, name }) => names.get(id) === name)
  );
}
