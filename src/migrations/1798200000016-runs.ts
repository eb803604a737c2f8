import { randomUUID } from 'node:crypto';
import type { QueryRunner } from 'typeorm';
import { SqlMigration } from './sql-migration.js';

const LANES = ['policy', 'code', 'model', 'python'];
const DEALS_PER_BLOCK = 250;
const LINES = 16;

interface OldModelUse {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  costUsd: number | null;
}

interface OldConduct {
  decisions: number;
  faults: Record<string, number>;
  firstFaults: { deal: number }[];
  model: OldModelUse;
}

type Sides = Record<'candidate' | 'baseline' | 'field', OldConduct>;

interface OldEvaluation {
  id: string;
  plan: { names: string[]; stakes: object; deals: number; seed: string };
  line_up: { entrants: object[]; limits: object } | null;
  model_use: OldModelUse;
  result: { bbPer100: number } | null;
  report: Sides | null;
}

interface OldBlock {
  number: number;
  lane: string;
  tally: { deals: number; conduct: Sides } | null;
}

/** Evaluations become one kind of run, whose blocks are played whole. Code in a live match keeps its variables. */
export class Runs1798200000016 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE evaluations RENAME TO runs;
    ALTER INDEX evaluations_pkey RENAME TO runs_pkey;
    ALTER INDEX evaluations_by_agent RENAME TO runs_by_agent;
    ALTER INDEX evaluations_by_end RENAME TO runs_by_end;
    ALTER TABLE runs RENAME COLUMN deals_played TO played;
    ALTER TABLE runs
      ALTER COLUMN agent_id DROP NOT NULL,
      ADD COLUMN kind text NOT NULL DEFAULT 'evaluation',
      ADD COLUMN size integer NOT NULL DEFAULT 0;
    ALTER TABLE runs ALTER COLUMN kind DROP DEFAULT, ALTER COLUMN size DROP DEFAULT;

    CREATE TABLE run_blocks (
      id uuid PRIMARY KEY,
      run_id uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
      number integer NOT NULL,
      name text NOT NULL,
      line text NOT NULL,
      lane text NOT NULL,
      block json NOT NULL,
      revision integer NOT NULL DEFAULT 0,
      failures integer NOT NULL DEFAULT 0,
      played integer NOT NULL DEFAULT 0,
      summary json,
      records bytea,
      due_at timestamptz,
      ${LANES.map((lane) => `${lane}_due_at timestamptz GENERATED ALWAYS AS (CASE lane WHEN '${lane}' THEN due_at END) STORED,`).join('\n')}
      UNIQUE (run_id, number)
    );
    CREATE INDEX run_blocks_unplayed ON run_blocks (run_id, line, number) WHERE summary IS NULL;
    ${LANES.map((lane) => `CREATE INDEX run_blocks_${lane}_due ON run_blocks (${lane}_due_at) WHERE ${lane}_due_at IS NOT NULL;`).join('\n')}

    CREATE TABLE model_calls (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      run_id uuid REFERENCES runs ON DELETE CASCADE,
      match_id uuid REFERENCES poker_matches ON DELETE CASCADE,
      part integer NOT NULL,
      key text COLLATE "C",
      line text NOT NULL
    );
    CREATE INDEX model_calls_of_run ON model_calls (run_id, id) WHERE run_id IS NOT NULL;
    CREATE INDEX model_calls_of_match ON model_calls (match_id, id) WHERE match_id IS NOT NULL;
    CREATE INDEX model_calls_by_run_key ON model_calls (run_id, part, key) WHERE run_id IS NOT NULL;
    CREATE INDEX model_calls_by_match_key ON model_calls (match_id, part, key) WHERE match_id IS NOT NULL;

    CREATE TABLE python_support (
      is_able boolean PRIMARY KEY,
      reason text,
      said_at timestamptz NOT NULL
    );

    ALTER TABLE poker_seats ADD COLUMN heap bytea;
  `;

  override async up(session: QueryRunner): Promise<void> {
    await super.up(session);
    for (const { id } of (await session.query('SELECT id FROM runs')) as { id: string }[]) {
      const [evaluation] = (await session.query('SELECT * FROM runs WHERE id = $1', [id])) as [OldEvaluation];
      await convertEvaluation(session, evaluation);
      await convertBlocks(session, evaluation);
    }
    await session.query('DROP TABLE evaluation_blocks');
  }
}

const json = (value: unknown) => (value === null ? null : JSON.stringify(value));

/** Mended replies were not counted. */
const modelUseOf = (use: OldModelUse) => ({ ...use, unusableReplies: 0, mendedReplies: 0 });

async function convertEvaluation(
  session: QueryRunner,
  { id, plan, line_up, model_use, result, report }: OldEvaluation,
): Promise<void> {
  const { names, stakes: settings, deals: size, seed } = plan;
  const shown = (conduct: OldConduct) => ({ ...conduct, logs: [], model: modelUseOf(conduct.model) });
  await session.query(
    'UPDATE runs SET size = $2, plan = $3, line_up = $4, model_use = $5, result = $6, report = $7 WHERE id = $1',
    [
      id,
      size,
      json({ game: 'poker', rulesVersion: 1, settings, size, seed, names, versions: [] }),
      json(
        line_up && { names, specs: line_up.entrants, models: names.map(() => null), limits: line_up.limits },
      ),
      json(modelUseOf(model_use)),
      json(result && { score: result.bbPer100, ...result }),
      json(
        report && {
          ...report,
          candidate: shown(report.candidate),
          baseline: shown(report.baseline),
          field: shown(report.field),
        },
      ),
    ],
  );
}

/**
 * A block that was under way starts again, and so comes to the same end. If it had paid for model calls, its finished
 * deals become a played block instead, and the rest a block to play.
 */
async function convertBlocks(session: QueryRunner, { id, plan }: OldEvaluation): Promise<void> {
  const old = (await session.query(
    `SELECT number, lane, coalesce(tally, saved -> 'tally') AS tally FROM evaluation_blocks WHERE evaluation_id = $1 ORDER BY number`,
    [id],
  )) as OldBlock[];
  const players = plan.names.map((_, player) => player);
  const tables = players.length > 2 ? [0, 1].map((side) => [side, ...players.slice(2)]) : [[0, 1]];
  const seatings = tables.flatMap((table) =>
    table.map((_, turn) => table.map((_, seat) => table.at(seat - turn))),
  );
  const shared = {
    game: 'poker',
    seed: plan.seed,
    rulesVersion: 1,
    settings: plan.stakes,
    players,
    ranked: 2,
    compares: true,
  };

  const parts = old.flatMap(({ number, lane, tally }) => {
    const first = number * DEALS_PER_BLOCK + 1;
    const [count, done] = [Math.min(DEALS_PER_BLOCK, plan.deals - first + 1), tally?.deals ?? 0];
    const hasPaid = Object.values(tally?.conduct ?? {}).some(({ model }) => model.calls > 0);
    if (done < count && !hasPaid) return [{ lane, first, count, summary: null }];
    const played = { lane, first, count: done, summary: tally && summaryOf(first, tally) };
    return [played, { lane, first: first + done, count: count - done, summary: null }].filter(
      (part) => part.count > 0,
    );
  });
  const played = parts.reduce((sum, { summary, count }) => sum + (summary ? count : 0), 0);
  await session.query('UPDATE runs SET played = $2 WHERE id = $1 AND ended_at IS NULL', [id, played]);
  let unplayed = 0;
  for (const [number, { lane, first, count, summary }] of parts.entries()) {
    const place = summary ? LINES : unplayed++;
    await session.query(
      `INSERT INTO run_blocks (id, run_id, number, name, line, lane, block, played, summary, due_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
      [
        ...[randomUUID(), id, number, String(number), String(place % LINES), lane],
        ...[json({ ...shared, rounds: [{ first, count, seatings }] }), summary ? count : 0, json(summary)],
        place < LINES ? new Date() : null,
      ],
    );
  }
}

function summaryOf(first: number, { conduct, ...tally }: NonNullable<OldBlock['tally']>): object {
  const converted = ({ firstFaults, model, ...counts }: OldConduct) => ({
    ...counts,
    firstFaults: firstFaults.map(({ deal, ...fault }) => ({ ...fault, observation: deal })),
    logs: [],
    model: modelUseOf(model),
  });
  return {
    rounds: [{ first, count: tally.deals, scores: [], measures: {}, tally }],
    conduct: [conduct.candidate, conduct.baseline, conduct.field].map(converted),
  };
}
