import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import { Tallies } from '../../platform/database/tallies.js';
import { Agent } from './agent.entity.js';

export const AGENT_TALLY = 'agents';

/** What other modules may ask about agents. */
@Injectable()
export class AgentDirectory {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly tallies: Tallies,
  ) {}

  /** Unknown ids are left out. */
  async byIds(ids: string[], manager: EntityManager = this.dataSource.manager): Promise<Map<string, Agent>> {
    const agents = await manager.findBy(Agent, { id: Any(ids) });
    return new Map(agents.map((agent) => [agent.id, agent]));
  }

  /**
   * For each of these owners, the ids of all people whose addresses differ from theirs by a plus tag at most, in one
   * order and with their own. Tags cost nothing, so seating treats these as one person. Sign-in does not, because
   * some mail hosts do give them to different people.
   */
  async aliasesOf(ownerIds: string[], transaction: EntityManager): Promise<Map<string, string[]>> {
    const owners = await this.sql.rows<{ id: string; aliases: string[] }>(
      `SELECT id,
         ARRAY(SELECT id::text FROM people WHERE id = owner.id OR mailbox = owner.mailbox ORDER BY 1) AS aliases
       FROM people AS owner WHERE id = ANY($1)`,
      [ownerIds],
      transaction,
    );
    return new Map(owners.map(({ id, aliases }) => [id, aliases]));
  }

  count(): Promise<number> {
    return this.tallies.read(AGENT_TALLY);
  }
}
