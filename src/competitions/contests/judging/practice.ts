import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import type { BlockResult } from '#libs/blocks';
import { type Contender, contenderOf, markOf, type Placing, placingsOf, soloPlan } from '#libs/contest';
import { RunReader } from '../../runs/run-reader.js';
import { type Announce, RunWriter } from '../../runs/run-writer.js';
import { Run } from '../../runs/run.entity.js';
import { Scorer } from '../../tournaments/scorer.js';
import { contestRun, type ContestRun } from '../contest-run.js';
import { Contest } from '../contest.entity.js';
import type { Entry } from '../contests.js';
import { Submission } from '../submission.entity.js';

/** Each pinned submission and each mark plays the games' fields once, so practice costs no more as a class grows. */
@Injectable()
export class Practice {
  constructor(
    private readonly writer: RunWriter,
    private readonly reader: RunReader,
    private readonly scorer: Scorer,
  ) {}

  /** Starts the runs that are missing, and stops those of replaced submissions. Gives the runs that count. */
  async arrange(
    transaction: EntityManager,
    contest: Contest,
    entries: readonly Entry[],
    announcements: Announce[],
  ): Promise<{ played: string[]; isUnderWay: boolean }> {
    const { id: contestId, terms, markRuns } = contest;
    const start = async (contender: Contender) => {
      const plan = { ...soloPlan('practice', terms, contender), contestId, stage: 'practice' } as const;
      const { id, announce } = await this.writer.start(transaction, contestRun(plan, [contender]));
      announcements.push(announce);
      return id;
    };
    for (const mark of terms.marks.filter((name) => !markRuns[name])) {
      markRuns[mark] = await start(markOf(mark, terms.games)!);
      await transaction.update(Contest, { id: contestId }, { markRuns });
    }
    const counted = entries.filter(({ entrant }) => entrant.disqualified === null);
    for (const { entrant, pinned } of counted) {
      if (!pinned || pinned.practiceRunId) continue;
      pinned.practiceRunId = await start(contenderOf(pinned, entrant.publicName));
      await transaction.update(Submission, { id: pinned.id }, { practiceRunId: pinned.practiceRunId });
    }

    // An entrant keeps its place by an earlier submission until the new one's practice is over.
    const histories = [
      ...terms.marks.map((mark) => [markRuns[mark]!]),
      ...counted.map(({ submissions }) => submissions.flatMap(({ practiceRunId }) => practiceRunId ?? [])),
    ];
    const runs = await transaction.find(Run, {
      select: { id: true, status: true },
      where: { id: Any(histories.flat()) },
    });
    const statuses = new Map(runs.map(({ id, status }) => [id, status]));
    const isRunning = (id: string | undefined) => statuses.get(id!) === 'running';
    for (const replaced of histories.flatMap((history) => history.slice(1)).filter(isRunning))
      announcements.push(await this.writer.endIn(transaction, replaced, { status: 'cancelled' }));
    return {
      played: histories.flatMap((history) => history.find((id) => statuses.get(id) === 'finished') ?? []),
      isUnderWay: histories.some(([newest]) => isRunning(newest)),
    };
  }

  /** Ranks finished runs as one tournament against the field. Undefined if the stored standings are of just these. */
  async standings(
    manager: EntityManager,
    contest: Contest,
    played: readonly string[],
  ): Promise<Placing[] | undefined> {
    const runs = (await manager.find(Run, {
      select: { id: true, plan: true },
      where: { id: Any([...played]) },
      // Equal scores would otherwise show who comes first on the list.
      order: { id: 'ASC' },
    })) as ContestRun[];
    const ids = runs.map(({ plan }) => plan.ids[0]!);
    const ranked = new Set(contest.practice.map(({ id }) => id));
    if (ids.length === ranked.size && ids.every((id) => ranked.has(id))) return undefined;
    if (runs.length === 0) return [];

    const results: BlockResult[] = [];
    for (const [player, { id }] of runs.entries()) {
      for await (const { block, summary } of this.reader.blocks(id))
        results.push({ block: { ...block, players: [player] }, summary });
    }
    const players = runs.map(({ plan }, player) => ({ ...plan.players[0]!, name: ids[player]! }));
    return placingsOf(
      await this.scorer.score(`contest:${contest.id}`, { ...runs[0]!.plan, players }, () => results),
      ids,
    );
  }
}
