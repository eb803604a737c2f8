import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { Tallies } from '../../platform/database/tallies.js';
import { Agent } from './agent.entity.js';

export const AGENT_TALLY = 'agents';

/** What other modules may ask about agents. */
@Injectable()
export class AgentDirectory {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tallies: Tallies,
  ) {}

  /** Unknown ids are left out. */
  async byIds(ids: string[], manager: EntityManager = this.dataSource.manager): Promise<Map<string, Agent>> {
    const agents = await manager.findBy(Agent, { id: Any(ids) });
    return new Map(agents.map((agent) => [agent.id, agent]));
  }

  count(): Promise<number> {
    return this.tallies.read(AGENT_TALLY);
  }
}
