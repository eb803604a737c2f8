import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { BadList, type ClassList, MAX_ENTRANTS, newcomersIn, pseudonyms, readClassList } from '#libs/contest';
import { Contest } from '../../competitions/contests/contest.entity.js';
import { Contests } from '../../competitions/contests/contests.js';
import { Entrant } from '../../competitions/contests/entrant.entity.js';
import { nicknameKey } from '../../identity/agents/nickname.js';
import { plainEmail } from '../../identity/people/email-address.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { EnrolPeople } from '../enrolment/enrol-people.js';
import type { ContestEnrolment } from './admin-contests.dto.js';
import { requirePlayable } from './require-playable.js';

/** Enrols the newcomers on a class list: all of them, or nobody. */
@Injectable()
export class EnrolEntrants {
  constructor(
    private readonly contests: Contests,
    private readonly people: EnrolPeople,
  ) {}

  async enrol(id: string, file: Buffer): Promise<ContestEnrolment> {
    try {
      await this.contests.find(id);
      const list = readClassList(file, plainEmail);
      return await this.contests.change(id, (transaction, contest) => this.add(transaction, contest, list));
    } catch (error) {
      throw error instanceof BadList
        ? new Refusal('invalid', 'INVALID_CLASS_LIST', `Nobody was enrolled. ${error.message}`)
        : error;
    }
  }

  private async add(
    transaction: EntityManager,
    contest: Contest,
    { columns, people }: ClassList,
  ): Promise<ContestEnrolment> {
    const { id: contestId, terms, listColumns } = contest;
    const enrolled = await transaction.find(Entrant, { where: { contestId }, order: { position: 'ASC' } });
    const newcomers = newcomersIn(people, enrolled);
    const alreadyEnrolled = people.length - newcomers.length;
    if (newcomers.length === 0) return { entrants: [], alreadyEnrolled };
    const total = enrolled.length + newcomers.length;
    if (total > MAX_ENTRANTS)
      throw new BadList(`That makes ${total} entrants, and ${MAX_ENTRANTS} is the most.`);
    requirePlayable(terms, total);

    const taken = new Set(enrolled.map(({ publicNameKey }) => publicNameKey));
    const publicNames: string[] = [];
    for (const name of pseudonyms()) {
      if (!taken.has(nicknameKey(name)) && publicNames.push(name) === newcomers.length) break;
    }
    const rows = newcomers.map(({ name, email, number, cells }, index) => ({
      ...{ id: randomUUID(), contestId, position: enrolled.length + index + 1, name, email, number, cells },
      ...{ publicName: publicNames[index]!, publicNameKey: nicknameKey(publicNames[index]!) },
    }));
    // Agents are listed in public, so theirs are made in an order, and with names, that say nothing of the list.
    const byId = rows.toSorted((one, other) => (one.id < other.id ? -1 : 1));
    const agents = await this.people.enrolIn(
      transaction,
      byId.map(({ id, email }) => ({ name: `Entrant ${id.slice(0, 13)}`, email: email ?? undefined })),
    );
    const agentOf = (row: (typeof rows)[0]) => agents[byId.indexOf(row)]!;
    await transaction.insert(
      Entrant,
      rows.map((row) => ({ ...row, agentId: agentOf(row).agentId })),
    );
    await transaction.update(
      Contest,
      { id: contestId },
      { listColumns: [...new Set([...listColumns, ...columns])] },
    );
    return {
      entrants: rows.map((row) => ({
        id: row.id,
        name: row.name,
        email: row.email,
        number: row.number,
        apiKey: agentOf(row).apiKey,
      })),
      alreadyEnrolled,
    };
  }
}
