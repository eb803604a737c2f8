import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compilePipeline } from '#libs/puzzle-dsl';
import { sampleLevel, steps } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { uniqueName } from '../../harness/arena-client.js';

/** A valid package whose id and rule no other test has. */
export const freshLevel = (fields = {}) =>
  sampleLevel({
    id: uniqueName('level'),
    pipeline: steps(`multiply ${randomInt(2, 1e6)}, add ${randomInt(1, 1e6)}`),
    ...fields,
  });

/** Writes packages as a folder for SEED_LEVELS_DIR. */
export function writeSeedLevels(folder, levels) {
  mkdirSync(folder, { recursive: true });
  levels.forEach((level, index) => writeFileSync(join(folder, `${index + 1}.json`), JSON.stringify(level)));
  return folder;
}

/** Plays the chain as one agent. Methods that can be refused give the whole response. */
export class PuzzlePlayer {
  constructor(
    readonly arena,
    readonly agent,
  ) {}

  static async join(arena, name?) {
    return new PuzzlePlayer(arena, await arena.register(name));
  }

  post = (path, body, options = {}) => this.arena.post(path, body, { key: this.agent.key, ...options });
  progress = async () => (await this.arena.get('/api/progress', { key: this.agent.key })).body;
  current = async () => (await this.arena.get('/api/sessions/current', { key: this.agent.key })).body.session;
  query = (session, input) => this.post(`/api/sessions/${session.id}/query`, { input });
  submit = (session, answers) => this.post(`/api/sessions/${session.id}/submit`, { answers });
  fail = (session) =>
    this.submit(
      session,
      session.challengeInputs.map(() => [987_654_321]),
    );
  validate = (level) => this.post('/api/levels/validate', { level });
  publish = (level, key = randomUUID()) =>
    this.post('/api/levels', { level }, { headers: { 'idempotency-key': key } });

  async open(options?) {
    const { status, body, text } = await this.post('/api/sessions', {}, options);
    if (status !== 201) throw new Error(`Could not open a session: ${text}`);
    return body.session;
  }

  /** The right answers, from the rule as an admin sees it. */
  async answersTo({ position, challengeInputs }) {
    const { body } = await this.arena.get(`/api/admin/levels/${position}`, { key: this.arena.adminToken });
    return challengeInputs.map(compilePipeline(body.level.package.private.oracle.pipeline));
  }

  /** Solves the given session or a new one, and gives the verdict. */
  async solve(session?) {
    session ??= await this.open();
    return (await this.submit(session, await this.answersTo(session))).body;
  }
}

/** Different legal inputs of the session's level, none of them a challenge. */
export function queryableInputs({ level, challengeInputs }, count) {
  const { maxItems, minValue, maxValue } = level.io.input;
  const base = maxValue - minValue + 1;
  const nth = (n) =>
    Array.from({ length: maxItems }, (_, place) => minValue + (Math.floor(n / base ** place) % base));
  const challenges = new Set(challengeInputs.map(String));
  const inputs = Array.from({ length: count + challenges.size }, (_, n) => nth(n));
  return inputs.filter((input) => !challenges.has(String(input))).slice(0, count);
}

/** A response as "409 CODE", or as its status alone when it is no refusal. */
export const outcomeOf = ({ status, body }) =>
  body?.error ? `${status} ${body.error.code}` : String(status);

export const countOutcomes = (responses) =>
  responses
    .map(outcomeOf)
    .reduce((counts, outcome) => ({ ...counts, [outcome]: (counts[outcome] ?? 0) + 1 }), {});
