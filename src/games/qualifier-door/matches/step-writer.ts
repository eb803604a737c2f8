import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Jobs, QUEUE_AHEAD_MS } from '../../../platform/jobs/jobs.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Deliveries } from '../webhooks/deliveries.js';
import { DEADLINE_JOB } from './deadline.job.js';
import { hasEnded, isInPlay, type LiveMatch, type Step, turnOf } from './live-match.js';
import { leaversBetween, ResultWriter } from './result-writer.js';

export interface StoredMatch {
  version: number;
  match: LiveMatch;
}

/** Tells pollers and workers of a step. Call it once the step is committed. */
export type Announce = () => void;

export const envelopesChanged = (matchId: string) => `qualifier:${matchId}`;

const dueAtOf = (match: LiveMatch) => (hasEnded(match) ? null : new Date(match.closesAt));

/** Writes a step together with its turns, the results that it decides and the webhooks to send. */
@Injectable()
export class StepWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly results: ResultWriter,
    private readonly deliveries: Deliveries,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  /** Gives undefined, having written nothing, if the match is no longer at the version of `before`. */
  async write(before: StoredMatch, step: Step, transaction?: EntityManager): Promise<Announce | undefined> {
    const { match } = step;
    const movedOn = match.status !== before.match.status || turnOf(match) !== turnOf(before.match);
    const isNew = before.version === 0;
    if (!movedOn && !isNew) return this.writeWithinTurn(before.version, match, transaction);

    const toCall = match.entrants.filter((one) => one.takesWebhooks && isInPlay(match, one));
    const leavers = leaversBetween(before.match, match);

    const writeAll = async (manager?: EntityManager) => {
      if (!(await this.writeMatch(before.version, step, manager))) return undefined;
      const wakeDeliveries =
        toCall.length > 0 ? await this.deliveries.add(manager!, match, toCall) : undefined;
      if (leavers.length > 0 || hasEnded(match)) await this.results.write(manager!, match, leavers);
      return () => {
        if (movedOn) this.signals.send(envelopesChanged(match.id));
        this.jobs.wake(DEADLINE_JOB, match.id, dueAtOf(match));
        wakeDeliveries?.();
      };
    };
    const isOneStatement = toCall.length === 0 && leavers.length === 0 && !hasEnded(match);
    return transaction || isOneStatement ? writeAll(transaction) : this.dataSource.transaction(writeAll);
  }

  /** Most steps change no envelope and no due time, so there is nobody to tell. */
  private async writeWithinTurn(
    version: number,
    match: LiveMatch,
    transaction?: EntityManager,
  ): Promise<Announce | undefined> {
    const saved = await this.sql.first(
      'UPDATE qualifier_matches SET version = version + 1, live = $3 WHERE id = $1 AND version = $2 RETURNING id',
      [match.id, version, JSON.stringify(match)],
      transaction,
    );
    return saved ? () => undefined : undefined;
  }

  // A due time that is still far off is left alone even if it is too early, so that the write touches no index.
  private async writeMatch(
    version: number,
    { match, turns }: Step,
    transaction?: EntityManager,
  ): Promise<boolean> {
    const withheld = turns.flatMap(({ plays }) => plays.flatMap((play) => play.withheld ?? []));
    const saved = await this.sql.first(
      `WITH saved AS (
         UPDATE qualifier_matches
         SET version = version + 1, live = $3, status = $4,
             due_at = CASE WHEN due_at > $9 AND due_at < $5 THEN due_at ELSE $5 END,
             turns_played = turns_played + cardinality($6::smallint[]), withheld_texts = withheld_texts + $8
         WHERE id = $1 AND version = $2 RETURNING id
       ), logged AS (
         INSERT INTO qualifier_turns (match_id, turn, plays)
         SELECT id, turn, plays FROM saved, ROWS FROM (unnest($6::smallint[]), json_array_elements($7)) AS played (turn, plays)
       )
       SELECT FROM saved`,
      [
        match.id,
        version,
        JSON.stringify(match),
        match.status,
        dueAtOf(match),
        turns.map(({ turn }) => turn),
        JSON.stringify(turns.map(({ plays }) => plays)),
        withheld.length,
        new Date(Date.now() + QUEUE_AHEAD_MS),
      ],
      transaction,
    );
    return saved !== undefined;
  }
}
