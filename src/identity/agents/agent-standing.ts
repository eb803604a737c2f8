import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { KeyHolders } from '../access/key-holders.js';
import { Agent } from './agent.entity.js';

export type Standing = { active: boolean } | { ownerId: null };

/** Whether an agent may play and whose it is, as an admin decides. Its name, keys and results are kept. */
@Injectable()
export class AgentStanding {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keyHolders: KeyHolders,
  ) {}

  async change(id: string, standing: Standing): Promise<void> {
    const changes = 'ownerId' in standing ? { ...standing, coOwnerId: null } : standing;
    await this.dataSource.manager.update(Agent, id, changes);
    this.keyHolders.forget();
  }
}
