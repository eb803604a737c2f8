import { DataSource, type EntityManager, IsNull, MoreThan } from 'typeorm';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Chain, type NewLevel } from '../chain/chain.js';
import { PublishedLevel } from '../chain/published-level.entity.js';
import { draftsJudged } from '../metrics.js';
import { Progress } from '../progress/progress.js';
import { Draft, JUDGE_DRAFT, judgedTopic, type Outcome } from './draft.entity.js';
import type hasTwin from './has-twin.task.js';
import type validate from './validate.task.js';

const VALIDATE = new URL('./validate.task.js', import.meta.url);
const HAS_TWIN = new URL('./has-twin.task.js', import.meta.url);

type Ruling = { outcome: Outcome } & Partial<Pick<Draft, 'findings' | 'position'>>;

/** Validates a draft on a thread and, unless it is a dry run or a duplicate, appends it. */
@Processes(JUDGE_DRAFT)
export class JudgeDraftProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly threads: ComputeThreads,
    private readonly signals: Signals,
    private readonly chain: Chain,
    private readonly progress: Progress,
  ) {}

  async process(id: string): Promise<void> {
    const draft = await this.dataSource.manager.findOneBy(Draft, { id });
    if (!draft?.candidate) return;

    const verdict = await this.threads.runInTurn<typeof validate>(
      { caller: `agent:${draft.agentId} levels` },
      VALIDATE,
      draft.candidate,
    );
    if (!verdict.valid) {
      await this.settle(id, () => ({ outcome: 'invalid', findings: { problems: verdict.problems } }));
    } else if (draft.dryRun) {
      await this.settle(id, () => ({ outcome: 'valid', findings: { trial: verdict.trial } }));
    } else {
      const { author, agentId: authorAgentId, sourceHash } = draft;
      const { level, fingerprint } = verdict;
      await this.publish(id, { package: level, fingerprint, sourceHash, author, authorAgentId });
    }
  }

  /**
   * Comparing is slow, so it happens outside the chain's lock. It is repeated for similar levels that were appended
   * meanwhile.
   */
  private async publish(id: string, level: NewLevel, comparedUpTo = 0): Promise<void> {
    const after = (position: number) => ({ fingerprint: level.fingerprint, position: MoreThan(position) });
    const lookalikes = await this.dataSource.manager.find(PublishedLevel, {
      select: { position: true, package: true },
      where: after(comparedUpTo),
      order: { position: 'ASC' },
    });
    const isTwin = lookalikes.length > 0 && (await this.isTwin(level, lookalikes));
    const lastCompared = lookalikes.at(-1)?.position ?? comparedUpTo;

    const isSettled = await this.settle(id, async (transaction) => {
      await this.chain.lock(transaction);
      if (await transaction.existsBy(PublishedLevel, { levelId: level.package.id })) {
        return { outcome: 'duplicate-id' };
      }
      if (isTwin) return { outcome: 'duplicate-content' };
      if (await transaction.existsBy(PublishedLevel, after(lastCompared))) return undefined;
      return { outcome: 'published', position: await this.append(transaction, level) };
    });
    if (!isSettled) await this.publish(id, level, lastCompared);
  }

  private isTwin(level: NewLevel, lookalikes: PublishedLevel[]): Promise<boolean> {
    return this.threads.runInTurn<typeof hasTwin>(
      { caller: `agent:${level.authorAgentId!} levels` },
      HAS_TWIN,
      {
        pipeline: level.package.private.oracle.pipeline,
        others: lookalikes.map((other) => other.package.private.oracle.pipeline),
      },
    );
  }

  private async append(transaction: EntityManager, level: NewLevel): Promise<number> {
    const position = await this.chain.append(transaction, level);
    await this.progress.lock(transaction, level.authorAgentId!);
    await this.progress.applySkips(transaction, level.authorAgentId!);
    return position;
  }

  /** Stores a ruling unless another run of this job has. False if `rule` could not give one yet. */
  private async settle(
    id: string,
    rule: (transaction: EntityManager) => Ruling | Promise<Ruling | undefined>,
  ): Promise<boolean> {
    const isSettled = await this.dataSource.transaction(async (transaction) => {
      const unjudged = await transaction.findOne(Draft, {
        select: { id: true },
        where: { id, outcome: IsNull() },
        lock: { mode: 'pessimistic_write' },
      });
      if (!unjudged) return true;
      const ruling = await rule(transaction);
      if (!ruling) return false;
      const freedKey = ruling.outcome === 'published' ? {} : { idempotencyKey: null };
      await transaction.update(Draft, id, { ...ruling, ...freedKey, candidate: null, dueAt: null });
      draftsJudged.inc({ outcome: ruling.outcome });
      return true;
    });
    if (isSettled) this.signals.send(judgedTopic(id));
    return isSettled;
  }
}
