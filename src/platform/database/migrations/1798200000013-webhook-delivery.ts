import { SqlMigration } from './sql-migration.js';

export class WebhookDelivery1798200000013 extends SqlMigration {
  protected readonly statements = `
  `;
}
