import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { isDatabaseOutage } from '../../../platform/database/database-errors.js';
import { ComputeThreads } from '../../../platform/jobs/compute-threads.js';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { log } from '../../../platform/logging/log.js';
import { EVALUATION_JOBS } from '../lanes.js';
import { EvaluationBlock } from '../storage/block.entity.js';
import { Evaluation } from '../storage/evaluation.entity.js';
import { HostedSlices } from './hosted-slices.js';
import type playPolicies from './policy-slice.task.js';
import { RecordSlice } from './record-slice.js';
import type { Slice } from './slice.js';

const POLICY_TASK = new URL('./policy-slice.task.js', import.meta.url);

/** Plays one slice of a block that is due. */
@Injectable()
class BlockRunner implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly threads: ComputeThreads,
    private readonly hosted: HostedSlices,
    private readonly recording: RecordSlice,
  ) {}

  async process(id: string): Promise<void> {
    const block = await this.dataSource.manager.findOneBy(EvaluationBlock, {
      id,
      dueAt: LessThanOrEqual(new Date()),
    });
    if (!block) return;
    try {
      const slice = await this.play(block);
      if (slice) await this.recording.record(block, slice);
    } catch (error) {
      if (isDatabaseOutage(error) || !(await this.recording.recordFailure(block))) throw error;
      log.error({ err: error, evaluationId: block.evaluationId }, 'evaluation failed');
    }
  }

  private async play({ evaluationId, number, saved, lane }: EvaluationBlock): Promise<Slice | null> {
    const evaluation = await this.dataSource.manager.findOne(Evaluation, {
      select: { id: true, agentId: true, plan: true, lineUp: true },
      where: { id: evaluationId, status: 'running' },
    });
    if (!evaluation) return null;
    const order = { plan: evaluation.plan, lineUp: evaluation.lineUp!, number, saved };
    if (lane === 'policy') return this.threads.run<typeof playPolicies>(POLICY_TASK, order);
    return this.hosted.play(order, evaluation.agentId);
  }
}

@Processes(EVALUATION_JOBS.policy)
export class PolicyBlockRunner extends BlockRunner {}

@Processes(EVALUATION_JOBS.code)
export class CodeBlockRunner extends BlockRunner {}

@Processes(EVALUATION_JOBS.model)
export class ModelBlockRunner extends BlockRunner {}
