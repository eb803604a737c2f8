import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { observationsIn } from '#libs/blocks';
import { isModel, PlayFailed, PlayPaused } from '#libs/players';
import { isDatabaseOutage } from '../../platform/database/database-errors.js';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { log } from '../../platform/logging/log.js';
import { WorkerPython } from '../../players/code/worker-python.js';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import { BlockClaim, ClaimLost } from './block-claim.js';
import { RunBlock } from './block.entity.js';
import { BLOCK_JOBS } from './lanes.js';
import { PlayClaimedBlock, type RunningRun } from './play-claimed-block.js';
import { RunKinds } from './run-kinds.js';
import { RunReader } from './run-reader.js';
import { RunWriter } from './run-writer.js';
import { type LineUp, Run } from './run.entity.js';

/** After this many of the arena's own failures on one block, in a row, the run has failed. */
const MOST_FAILURES = 4;

/** If a model has never answered in a run, its address is probably wrong, so the run fails after this many pauses. */
const PAUSES_FOR_A_STRANGER = 6;

const ARENA_ERROR = { reason: 'arena-error', message: 'The arena could not play it. Its log says why.' };

/** A line-up never changes, and may hold megabytes of code that every block needs. */
const lineUps = new LRUCache<string, LineUp>({ max: 16, ttl: 60_000, ttlAutopurge: true });

/** Plays a block that is due, and concludes its run if it was the last. */
@Injectable()
class BlockRunner implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly playing: PlayClaimedBlock,
    private readonly kinds: RunKinds,
    private readonly reader: RunReader,
    private readonly writer: RunWriter,
    private readonly jobs: Jobs,
    private readonly threads: ComputeThreads,
    private readonly transcripts: Transcripts,
    protected readonly python: WorkerPython,
  ) {}

  async process(id: string): Promise<void> {
    const row = await this.dataSource.manager.findOneBy(RunBlock, { id, dueAt: LessThanOrEqual(new Date()) });
    if (!row) return;
    try {
      await this.advance(await BlockClaim.take(this.dataSource, row));
    } catch (error) {
      if (error instanceof ClaimLost || error === this.threads.stopping.reason) return;
      if (error instanceof PlayFailed)
        return this.writer.end(row.runId, { status: 'failed', failure: error.failure });
      if (isDatabaseOutage(error)) throw error;
      await this.dataSource.manager.increment(RunBlock, { id }, 'failures', 1);
      if (row.failures + 1 < MOST_FAILURES) throw error;
      log.error({ err: error, runId: row.runId }, 'run failed');
      await this.writer.end(row.runId, { status: 'failed', failure: ARENA_ERROR });
    }
  }

  private async advance(claim: BlockClaim): Promise<void> {
    const { id, runId, lane, summary } = claim.row;
    const run = await this.runningRun(runId);
    try {
      if (!summary) {
        const { next, wasLast } = await claim.complete(await this.playing.play(run, claim));
        if (next) this.jobs.wake(BLOCK_JOBS[next.lane], next.id, next.dueAt);
        if (!wasLast) return;
      }
      await this.conclude(run, claim);
    } catch (error) {
      if (!(error instanceof PlayPaused)) throw error;
      const failures = (await this.isFromStranger(error, run, claim.row)) ? claim.row.failures + 1 : 0;
      if (failures > PAUSES_FOR_A_STRANGER)
        throw new PlayFailed(error.reason, `${error.message} It has not answered once.`);
      this.jobs.wake(BLOCK_JOBS[lane], id, await claim.putOff(error.pause, failures));
    }
  }

  private async isFromStranger(
    { reason }: PlayPaused,
    run: RunningRun,
    { block }: RunBlock,
  ): Promise<boolean> {
    if (reason !== 'provider-error' && reason !== 'provider-timeout') return false;
    const { names, specs } = run.lineUp;
    const models = block.players.filter((player) => isModel(specs[player]!));
    const answered = await Promise.all(
      models.map((player) => this.transcripts.hasPlayed(run.id, names[player]!)),
    );
    return run.modelUse.calls === 0 || answered.includes(false);
  }

  private async conclude(run: RunningRun, claim: BlockClaim): Promise<void> {
    const conclusion = await this.kinds.of(run).conclude(run, () => this.reader.blocks(run.id));
    const announcements = await claim.write(async (transaction) => {
      if ('result' in conclusion) {
        const { along, ...outcome } = conclusion;
        return [
          await along?.(transaction),
          await this.writer.endIn(transaction, run.id, { status: 'finished', ...outcome }),
        ];
      }
      const { plan, blocks } = conclusion;
      const size = blocks.reduce((sum, { block }) => sum + observationsIn(block), 0);
      await transaction.delete(RunBlock, { runId: run.id });
      await transaction.update(Run, { id: run.id }, { plan, size, played: 0 });
      return [await this.writer.addBlocks(transaction, run.id, run.lineUp, blocks)];
    });
    for (const announce of announcements) announce?.();
  }

  private async runningRun(id: string): Promise<RunningRun> {
    const known = lineUps.get(id);
    const query = this.dataSource.manager
      .createQueryBuilder<Run>(Run, 'run')
      .where({ id, status: 'running' });
    const run = await (known ? query : query.addSelect('run.lineUp')).getOne();
    if (!run) throw new ClaimLost();
    const lineUp = known ?? run.lineUp!;
    lineUps.set(id, lineUp);
    return { ...run, lineUp };
  }
}

@Processes(BLOCK_JOBS.policy)
class PolicyBlockRunner extends BlockRunner {}

@Processes(BLOCK_JOBS.code)
class CodeBlockRunner extends BlockRunner {}

@Processes(BLOCK_JOBS.model)
class ModelBlockRunner extends BlockRunner {}

@Processes(BLOCK_JOBS.python)
class PythonBlockRunner extends BlockRunner {
  async isAble(): Promise<boolean> {
    return (await this.python.interpreter()) !== null;
  }
}

export const BLOCK_RUNNERS = [PolicyBlockRunner, CodeBlockRunner, ModelBlockRunner, PythonBlockRunner];
