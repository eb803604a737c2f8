import { SqlMigration } from './sql-migration.js';

export class ModelBudgets1798200000006 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE budget_spending (
      period_end timestamptz NOT NULL,
      budget text NOT NULL,
      caller text NOT NULL,
      spent bigint NOT NULL,
      PRIMARY KEY (period_end, budget, caller)
    );
  `;
}
