import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { useDatabase } from './use-database.js';

const SOURCE = join(__dirname, '../../src');

const openPool = useDatabase();

const line = (table, name, type, { isArray, isNullable, isPrimary }) =>
  `${table}.${name} ${type}${isArray ? '[]' : ''}${isNullable ? '' : ' not null'}${isPrimary ? ' primary key' : ''}`;

test('the entities describe just the tables and columns that the migrations make', async () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.entity.ts'));
  const modules = await Promise.all(files.map((file) => import(join(SOURCE, file))));
  const entities = modules.flatMap(Object.values).filter((value) => typeof value === 'function');
  const { options } = (await openPool()).dataSource;
  const database = await new DataSource({ ...options, entities }).initialize();
  try {
    const declared = database.entityMetadatas.flatMap(({ tableName, columns }) =>
      columns.map((column) =>
        line(tableName, column.databaseName, database.driver.normalizeType(column), column),
      ),
    );
    const columns = await database.query(`
      SELECT relname AS "table", attname AS name, NOT attnotnull AS "isNullable", attndims > 0 AS "isArray",
        rtrim(format_type(atttypid, NULL), '[]') AS type,
        EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype = 'p' AND attnum = ANY (conkey)) AS "isPrimary"
      FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
      WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> 'schema_migrations'
        AND attnum > 0 AND NOT attisdropped`);
    const made = columns.map((column) => line(column.table, column.name, column.type, column));

    expect(made).toContain('agents.id uuid not null primary key');
    expect({
      onlyInEntities: declared.filter((column) => !made.includes(column)),
      onlyInMigrations: made.filter((column) => !declared.includes(column)),
    }).toEqual({ onlyInEntities: [], onlyInMigrations: [] });
  } finally {
    await database.destroy();
  }
});
