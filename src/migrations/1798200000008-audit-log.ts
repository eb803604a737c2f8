import { SqlMigration } from './sql-migration.js';

export class AuditLog1798200000008 extends SqlMigration {
  // `input` is JSON kept as text, since jsonb refuses some of what a query string can hold.
  protected readonly statements = `
    CREATE TABLE audit_log (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      at timestamptz NOT NULL DEFAULT now(),
      actor text NOT NULL,
      address text NOT NULL,
      action text NOT NULL,
      method text NOT NULL,
      route text NOT NULL,
      input text NOT NULL,
      outcome text NOT NULL
    );
  `;
}
