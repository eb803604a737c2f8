import { Injectable } from '@nestjs/common';
import { Any, DataSource, IsNull, Not } from 'typeorm';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { QualifierSeat } from '../matches/seat.entity.js';
import type { QualifierCodeLogs } from './code-logs.dto.js';

/** What uploaded code printed, and its faults. They are for the agent and its owner alone. */
@Injectable()
export class CodeLogs {
  constructor(private readonly dataSource: DataSource) {}

  async read(agentId: string, matchId: string): Promise<QualifierCodeLogs> {
    const query = this.dataSource.manager
      .createQueryBuilder(QualifierSeat, 'seat')
      .addSelect('seat.codeLogs');
    const seat = isUuid(matchId) ? await query.where({ matchId, agentId }).getOne() : null;
    if (!seat?.codeLogs) {
      throw new Refusal('not-found', 'NO_SUCH_LOGS', "This agent's code has finished no match with this id.");
    }
    return { contestant: seat.contestant, ...seat.codeReport!, ...seat.codeLogs };
  }

  /** Those of these matches in which the agent has logs. */
  async among(agentId: string, matchIds: string[]): Promise<string[]> {
    const seats = await this.dataSource.manager.findBy(QualifierSeat, {
      agentId,
      matchId: Any(matchIds),
      codeLogs: Not(IsNull()),
    });
    return seats.map(({ matchId }) => matchId);
  }
}
