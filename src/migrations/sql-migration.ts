import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A forward-only migration. Once released it is never edited: a change is a new one. */
export abstract class SqlMigration implements MigrationInterface {
  protected abstract readonly statements: string;

  async up(session: QueryRunner): Promise<void> {
    await session.query(this.statements);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. To go back, restore a backup.'));
  }
}
