import { setImmediate as endOfTick } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { isDatabaseOutage } from '../../../platform/database/database-errors.js';
import { Sql } from '../../../platform/database/sql.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { type Decide, decideInOrder } from './decide-in-order.js';
import { hasEnded, type LiveMatch, type Step } from './live-match.js';
import { StepWriter, type StoredMatch } from './step-writer.js';
import { WaitingLines } from './waiting-lines.js';

const MAX_REMEMBERED = 2000;

interface WaitingChange {
  decide: Decide;
  resolve: (decision: unknown) => void;
  reject: (error: unknown) => void;
}

/**
 * Reads and changes matches. The process caches recent live matches, so that an action takes one statement and a poll
 * does not fetch what it already has. A cached copy is used only if the database confirms its version.
 */
@Injectable()
export class LiveMatches {
  private readonly remembered = new LRUCache<string, StoredMatch>({ max: MAX_REMEMBERED });
  private readonly lines = new WaitingLines();
  private readonly waitingChanges = new Map<string, WaitingChange[]>();
  private readonly readsNotBegun = new Map<string, Promise<StoredMatch | undefined>>();

  constructor(
    private readonly sql: Sql,
    private readonly writer: StepWriter,
  ) {}

  /** Seats that wake together share one statement. None joins a read under way, which could miss a commit. */
  async read(id: string): Promise<LiveMatch | undefined> {
    const reading =
      this.readsNotBegun.get(id) ??
      endOfTick().then(() => {
        this.readsNotBegun.delete(id);
        return this.load(id);
      });
    this.readsNotBegun.set(id, reading);
    return (await reading)?.match;
  }

  /**
   * Saves the step that `decide` gives, and asks it again whenever another process got there first.
   * Gives its last decision, or undefined if there is no such match.
   */
  change<Decision extends { step?: Step }>(
    id: string,
    caller: string,
    decide: Decide<Decision>,
  ): Promise<Decision | undefined> {
    // A caller has one change waiting at a time, so its flood of requests delays only itself.
    const wait = () =>
      new Promise((resolve, reject) => {
        const waiting = this.waitingChanges.get(id);
        if (waiting) waiting.push({ decide, resolve, reject });
        else void this.serveChanges(id, [{ decide, resolve, reject }]);
      });
    return this.lines.run(`${id} ${caller}`, wait) as Promise<Decision | undefined>;
  }

  /** Changes to a match from one process would only race each other, so those that wait share one write. */
  private async serveChanges(id: string, waiting: WaitingChange[]): Promise<void> {
    this.waitingChanges.set(id, waiting);
    await endOfTick();
    while (waiting.length > 0) waiting.splice(0, await this.serveTogether(id, [...waiting]));
    this.waitingChanges.delete(id);
  }

  /** Answers the first of the group, or more of them, and gives how many. A bad change fails only itself. */
  private async serveTogether(id: string, group: WaitingChange[]): Promise<number> {
    try {
      const deciders = group.map(({ decide }) => decide);
      const decisions = await this.changeNow(id, deciders);
      decisions.forEach((decision, index) => group[index]!.resolve(decision));
      return decisions.length;
    } catch (error) {
      if (group.length > 1 && !isDatabaseOutage(error)) return this.serveTogether(id, group.slice(0, 1));
      for (const { reject } of group) reject(error);
      return group.length;
    }
  }

  private async changeNow(id: string, deciders: Decide[]): Promise<unknown[]> {
    const known = this.remembered.get(id);
    if (known) {
      const { decisions, step } = await decideInOrder(known.match, deciders);
      if (step && (await this.save(known, step))) return decisions;
    }
    for (let stored; (stored = await this.load(id));) {
      const { decisions, step } = await decideInOrder(stored.match, deciders);
      if (!step || (await this.save(stored, step))) return decisions;
    }
    return deciders.map(() => undefined);
  }

  private async save(before: StoredMatch, step: Step): Promise<boolean> {
    const announce = await this.writer.write(before, step);
    if (!announce) return false;
    this.remember({ version: before.version + 1, match: step.match });
    announce();
    return true;
  }

  private async load(id: string): Promise<StoredMatch | undefined> {
    if (!isUuid(id)) return undefined;
    const known = this.remembered.get(id);
    const row = await this.sql.first<{ version: number; match: LiveMatch | null }>(
      'SELECT version, CASE WHEN version <> $2 THEN live END AS match FROM qualifier_matches WHERE id = $1',
      [id, known?.version ?? -1],
    );
    if (!row) return undefined;
    return row.match ? this.remember({ version: row.version, match: row.match }) : known;
  }

  private remember(stored: StoredMatch): StoredMatch {
    if (hasEnded(stored.match)) this.remembered.delete(stored.match.id);
    else this.remembered.set(stored.match.id, stored);
    return stored;
  }
}
