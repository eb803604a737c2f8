import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Tallies } from '../../platform/database/tallies.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { IdentitySettings } from '../identity-settings.js';
import { Agent } from './agent.entity.js';
import { AGENT_TALLY } from './agent-directory.js';
import { issueApiKey, type IssuedKey } from './api-key.js';
import { nicknameColumns, refuseTakenNickname } from './nickname.js';

export type Registration = IssuedKey & { agent: Agent };

@Injectable()
export class RegisterAgent {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tallies: Tallies,
    private readonly settings: IdentitySettings,
  ) {}

  register(name: string): Promise<Registration> {
    return this.dataSource.transaction((transaction) => this.registerIn(transaction, name, null));
  }

  async registerIn(transaction: EntityManager, name: string, ownerId: string | null): Promise<Registration> {
    if (!this.settings.registrationIsOpen) {
      throw new Refusal(
        'forbidden',
        'REGISTRATION_CLOSED',
        'Registration is closed. Ask the organiser for a key.',
      );
    }
    const registration = await this.create(transaction, name, ownerId);
    await this.countCreated(transaction, 1);
    return registration;
  }

  /** Whether or not registration is open. Follow it with `countCreated`. */
  async create(transaction: EntityManager, name: string, ownerId: string | null): Promise<Registration> {
    const agent = {
      id: randomUUID(),
      ...nicknameColumns(name),
      active: true,
      ownerId,
      createdAt: new Date(),
    };
    await transaction.insert(Agent, agent).catch(refuseTakenNickname);
    return { agent, ...(await issueApiKey(transaction, agent.id)) };
  }

  /** Call this last in the transaction. One that locked the tally and then waited for a name could deadlock. */
  countCreated(transaction: EntityManager, agents: number): Promise<void> {
    return this.tallies.add(transaction, AGENT_TALLY, agents);
  }
}
