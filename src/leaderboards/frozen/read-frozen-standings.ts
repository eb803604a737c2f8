import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../../platform/errors/refusal.js';
import type { PageQuery } from '../../platform/http/paging.js';
import { isUuid } from '../../platform/http/shapes.js';
import type { FrozenStandings, FrozenStandingsSummary } from './frozen.dto.js';
import { Frozen } from './frozen.entity.js';

export const viewOf = ({ tables, ...summary }: Frozen): FrozenStandings => ({ ...summary, ...tables });

@Injectable()
export class ReadFrozenStandings {
  constructor(private readonly dataSource: DataSource) {}

  list({ limit, offset }: PageQuery): Promise<FrozenStandingsSummary[]> {
    return this.dataSource.manager.find(Frozen, {
      select: { id: true, title: true, frozenAt: true },
      order: { frozenAt: 'DESC' },
      skip: offset,
      take: limit,
    });
  }

  async get(id: string): Promise<FrozenStandings> {
    const frozen = isUuid(id) && (await this.dataSource.manager.findOneBy(Frozen, { id }));
    if (!frozen) throw new Refusal('not-found', 'STANDINGS_NOT_FOUND', 'No frozen standings have this id.');
    return viewOf(frozen);
  }
}
