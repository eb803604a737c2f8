import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { RegisterAgent } from '../../identity/agents/register-agent.js';
import { plainEmail } from '../../identity/people/email-address.js';
import { People } from '../../identity/people/people.js';
import { Refusal } from '../../platform/errors/refusal.js';
import type { EnrolledAgent, Entrant } from './enrolment.dto.js';

@Injectable()
export class EnrolPeople {
  constructor(
    private readonly dataSource: DataSource,
    private readonly people: People,
    private readonly registration: RegisterAgent,
  ) {}

  /** Enrols everyone or nobody, so that a corrected list can be sent again whole. */
  enrol(entrants: Entrant[]): Promise<EnrolledAgent[]> {
    return this.dataSource.transaction((transaction) => this.enrolIn(transaction, entrants));
  }

  async enrolIn(transaction: EntityManager, entrants: Entrant[]): Promise<EnrolledAgent[]> {
    // Two long lists at once would take the same rows in different orders, and deadlock.
    await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('arena:enrolment'))`);
    const enrolled: EnrolledAgent[] = [];
    for (const [index, entrant] of entrants.entries()) {
      enrolled.push(await this.enrolOne(transaction, entrant).catch(pointAt(index)));
    }
    await this.registration.countCreated(transaction, enrolled.length);
    return enrolled;
  }

  private async enrolOne(transaction: EntityManager, entrant: Entrant): Promise<EnrolledAgent> {
    const email = plainEmail(entrant.email) ?? null;
    const ownerId = await this.people.findOrCreate({ email, name: null }, transaction);
    const { agent, apiKey } = await this.registration.create(transaction, entrant.name, ownerId);
    return { agentId: agent.id, name: agent.name, email, apiKey };
  }
}

const pointAt = (index: number) => (error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  throw new Refusal(error.kind, error.code, `Nobody was enrolled. people.${index}: ${error.message}`, {
    details: [{ pointer: `/people/${index}/name`, message: error.message }],
  });
};
