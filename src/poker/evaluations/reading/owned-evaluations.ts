import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { framesOfRecord } from '#libs/holdem';
import type { Report } from '#libs/holdem-evaluation';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { PageQuery } from '../../../platform/http/paging.js';
import { isUuid } from '../../../platform/http/shapes.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Evaluation, evaluationTopic } from '../storage/evaluation.entity.js';
import type { EvaluationDeal, EvaluationList, EvaluationSummary, EvaluationView } from './evaluation.dto.js';
import type { EvaluationReport } from './report.dto.js';

/** An agent's own evaluations. To it, another's do not exist. */
@Injectable()
export class OwnedEvaluations {
  constructor(
    @InjectRepository(Evaluation) private readonly evaluations: Repository<Evaluation>,
    private readonly signals: Signals,
  ) {}

  async read(id: string, agentId: string): Promise<EvaluationView> {
    const evaluation = await this.find(id, agentId);
    const report = evaluation.report && withLinks(evaluation.id, evaluation.report);
    return Object.assign(summaryOf(evaluation), { report });
  }

  readWhenEnded(id: string, agentId: string, seconds: number, onHangUp: OnHangUp): Promise<EvaluationView> {
    return this.signals.waitFor({
      topic: evaluationTopic(id.toLowerCase()),
      seconds,
      onHangUp,
      read: () => this.read(id, agentId),
      isReady: ({ status }) => status !== 'running',
    });
  }

  async page(agentId: string, { limit, offset }: PageQuery): Promise<EvaluationList> {
    const [evaluations, total] = await this.evaluations.findAndCount({
      where: { agentId },
      order: { createdAt: 'DESC', id: 'ASC' },
      take: limit,
      skip: offset,
    });
    return { evaluations: evaluations.map(summaryOf), total };
  }

  async deal(id: string, agentId: string, number: string): Promise<EvaluationDeal> {
    const { report } = await this.find(id, agentId);
    const found = report?.mostDifferent.find(({ deal }) => String(deal) === number);
    if (!found) {
      throw new Refusal('not-found', 'DEAL_NOT_KEPT', "Only the deals in a report's mostDifferent are kept.");
    }
    const hands = found.hands.map((shown) => ({
      ...shown,
      frames: framesOfRecord(shown.hand, { openCards: true }),
    }));
    return { deal: found.deal, hands };
  }

  private async find(id: string, agentId: string): Promise<Evaluation> {
    const query = this.evaluations.createQueryBuilder('evaluation').addSelect('evaluation.report');
    const evaluation = isUuid(id) ? await query.where({ id, agentId }).getOne() : null;
    if (evaluation) return evaluation;
    throw new Refusal('not-found', 'EVALUATION_NOT_FOUND', 'This agent has no evaluation with this id.');
  }
}

function summaryOf(evaluation: Evaluation): EvaluationSummary {
  const { id, status, plan, createdAt, endedAt, dealsPlayed, paused, failure, modelUse, result } = evaluation;
  const [candidate, baseline, ...field] = plan.names;
  return {
    id,
    status,
    candidate: candidate!,
    baseline: baseline!,
    field,
    seed: plan.seed,
    createdAt,
    endedAt,
    progress: { dealsPlayed, deals: plan.deals },
    paused,
    failure,
    modelUse,
    result,
  };
}

function withLinks(id: string, report: Report): EvaluationReport {
  const mostDifferent = report.mostDifferent.map(
    ({ deal, position, street, holeCards, differenceBb, adjustedBb }) => ({
      deal,
      position,
      street,
      holeCards,
      differenceBb,
      adjustedBb,
      url: `/api/evaluations/${id}/deals/${deal}`,
    }),
  );
  return { ...report, mostDifferent };
}
