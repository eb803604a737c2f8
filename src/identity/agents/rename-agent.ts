import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { KeyHolders } from '../access/key-holders.js';
import { Agent } from './agent.entity.js';
import { nicknameColumns, refuseTakenNickname } from './nickname.js';

@Injectable()
export class RenameAgent {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keyHolders: KeyHolders,
  ) {}

  async rename(agent: Agent, name: string): Promise<Agent> {
    const columns = nicknameColumns(name);
    await this.dataSource.manager.update(Agent, agent.id, columns).catch(refuseTakenNickname);
    this.keyHolders.forget();
    return Object.assign(new Agent(), agent, columns);
  }
}
