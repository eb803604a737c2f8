import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Signals } from '../../platform/signals/signals.js';
import type { EvaluationView } from './reading/evaluation.dto.js';
import { OwnedEvaluations } from './reading/owned-evaluations.js';
import { endEvaluation } from './storage/end-evaluation.js';
import { evaluationTopic } from './storage/evaluation.entity.js';

@Injectable()
export class CancelEvaluation {
  constructor(
    private readonly dataSource: DataSource,
    private readonly owned: OwnedEvaluations,
    private readonly signals: Signals,
  ) {}

  /** It gives no result: whoever stops while ahead would get a verdict that the interval does not back. */
  async cancel(askedId: string, agentId: string): Promise<EvaluationView> {
    const { id } = await this.owned.read(askedId, agentId);
    await this.dataSource.transaction((transaction) =>
      endEvaluation(transaction, id, { status: 'cancelled' }),
    );
    this.signals.send(evaluationTopic(id));
    return this.owned.read(id, agentId);
  }
}
