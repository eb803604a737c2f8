import { SqlMigration } from './sql-migration.js';

export class AuditLog1798200000008 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
