import { SqlMigration } from './sql-migration.js';

export class People1798200000007 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE people (
      id uuid PRIMARY KEY,
      email text UNIQUE,
      name text,
      created_at timestamptz NOT NULL DEFAULT now(),
      mailbox text
    );
    CREATE INDEX people_by_mailbox ON people (mailbox);
    ALTER TABLE agents ADD FOREIGN KEY (owner_id) REFERENCES people;

    CREATE TABLE provider_accounts (
      provider text NOT NULL,
      subject text NOT NULL,
      person_id uuid NOT NULL REFERENCES people,
      PRIMARY KEY (provider, subject)
    );
    CREATE INDEX provider_accounts_by_person ON provider_accounts (person_id);

    CREATE TABLE browser_sessions (
      token_hash bytea PRIMARY KEY,
      person_id uuid NOT NULL REFERENCES people,
      proven_email text,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX browser_sessions_by_person ON browser_sessions (person_id);
    CREATE INDEX browser_sessions_by_expiry ON browser_sessions (expires_at);

    CREATE TABLE magic_links (
      token_hash bytea PRIMARY KEY,
      email text NOT NULL,
      expires_at timestamptz NOT NULL
    );

    CREATE TABLE oauth_attempts (
      state_hash bytea PRIMARY KEY,
      browser_hash bytea NOT NULL,
      provider text NOT NULL,
      next_page text NOT NULL,
      expires_at timestamptz NOT NULL
    );
  `;
}
