import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, IsNull, Not } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import { mailboxOf } from './email-address.js';
import { LinkedAccount } from './linked-account.entity.js';
import { StoredPerson } from './stored-person.entity.js';

export interface Person {
  id: string;
  email: string | null;
  name: string | null;
}

/** Who a provider says has signed in. */
export interface ProviderAccount {
  /** The provider's own id for the account, which outlives a change of name or address. */
  subject: string;
  name: string | null;
  /** Null unless the provider vouches that the account's holder reads this mailbox. */
  email: string | null;
  /** That address and the account's other verified ones. The others sign nobody in. */
  verifiedEmails: string[];
}

/** An address names one person, however it was proved, and also before its holder has ever signed in. */
@Injectable()
export class People {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
  ) {}

  /** The id of the person with this address, who is created if need be. No address always makes a new person. */
  async findOrCreate({ email, name }: Omit<Person, 'id'>, transaction?: EntityManager): Promise<string> {
    const person = await this.sql.first<{ id: string }>(
      `INSERT INTO people (id, email, name, mailbox) VALUES ($1, $2, $3, $4)
       ON CONFLICT (email) DO UPDATE SET name = coalesce(people.name, excluded.name) RETURNING id`,
      [randomUUID(), email, name, email && mailboxOf(email)],
      transaction,
    );
    return person!.id;
  }

  /** An account stays with the person whom it first signed in as. */
  holderOf(provider: string, account: ProviderAccount): Promise<string> {
    return this.dataSource.transaction(async (transaction) => {
      const known = await transaction.findOneBy(LinkedAccount, { provider, subject: account.subject });
      if (known) return known.personId;
      // The update changes nothing, but makes the statement return the existing row when two first sign-ins race.
      const linked = await this.sql.first<{ id: string }>(
        `INSERT INTO provider_accounts (provider, subject, person_id) VALUES ($1, $2, $3)
         ON CONFLICT (provider, subject) DO UPDATE SET subject = excluded.subject RETURNING person_id AS id`,
        [provider, account.subject, await this.findOrCreate(account, transaction)],
        transaction,
      );
      return linked!.id;
    });
  }

  hasAddressAmong(id: string, emails: string[], transaction: EntityManager): Promise<boolean> {
    return transaction.existsBy(StoredPerson, { id, email: Any(emails) });
  }

  /** False for someone who was enrolled by name alone. */
  async canSignIn(id: string, transaction: EntityManager): Promise<boolean> {
    return (
      (await transaction.existsBy(StoredPerson, { id, email: Not(IsNull()) })) ||
      transaction.existsBy(LinkedAccount, { personId: id })
    );
  }
}
