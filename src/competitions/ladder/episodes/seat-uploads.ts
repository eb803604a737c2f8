import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, IsNull, LessThanOrEqual, MoreThan, Not } from 'typeorm';
import { LADDER_GAMES, type LadderGame } from '#libs/ratings';
import { Entry, lockEntries, REMOTE } from '../entries/entry.entity.js';
import { entriesAt, isDue, MAX_DRAWN, type Table, TableDraw } from '../entries/table-draw.js';
import { LadderSettings } from '../ladder-settings.js';
import { EpisodeRuns } from './episode-runs.js';
import { LadderEpisode } from './episode.entity.js';

/** An upload that is due within this long shares a table that opens now, so that versions meet one another. */
const EARLY_MS = 30_000;
/**
 * A match that lasts longer frees its table and plays on. It is never restarted, which would give losing code a second
 * chance.
 */
const TABLE_HELD_MS = 5000;
/** If a shared match lasts longer than this, the cause is somebody's code and not just a busy worker. */
const SLOW_MATCH_MS = 15_000;
/** Every match in progress keeps its players in a worker's memory. */
const MOST_MATCHES_PER_TABLE = 24;

const UPLOADS = { version: MoreThan(REMOTE) };

const ageOf = ({ startedAt }: LadderEpisode) => Date.now() - startedAt.getTime();
const holdsTable = (episode: LadderEpisode) => ageOf(episode) < TABLE_HELD_MS;
const leastPlayedAt = (table: Table) => Math.min(...entriesAt(table).map(({ entry }) => entry.matches));

/** Decides which uploads play next, so that slow code holds up nobody else. */
@Injectable()
export class SeatUploads {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tables: TableDraw,
    private readonly runs: EpisodeRuns,
    private readonly settings: LadderSettings,
  ) {}

  /** The least played go first, so that a new version takes the next free table. */
  async seatThoseDue(): Promise<void> {
    const due = { ...UPLOADS, status: 'waiting', dueAt: LessThanOrEqual(new Date()) } as const;
    if (!(await this.dataSource.manager.existsBy(Entry, due))) return;
    const announcements = await this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      const episodes = await transaction.find(LadderEpisode);
      const { tables } = this.settings;
      const room = Math.min(
        tables - episodes.filter(holdsTable).length,
        tables * MOST_MATCHES_PER_TABLE - episodes.length,
      );
      if (room <= 0) return [];
      const drawn = [];
      for (const game of LADDER_GAMES) {
        for (const table of await this.tablesOf(transaction, game, episodes)) drawn.push({ game, table });
      }
      drawn.sort((one, other) => leastPlayedAt(one.table) - leastPlayedAt(other.table));
      const started = [];
      for (const { game, table } of drawn.slice(0, room))
        started.push(await this.runs.start(transaction, game, table));
      return started;
    });
    for (const announce of announcements) announce();
  }

  /**
   * An agent waits for its match to end, even that of a version which it has replaced, or it could fill the workers by
   * uploading again and again. But a slow match may be another agent's doing, so meanwhile it may meet the house alone.
   */
  private async tablesOf(
    transaction: EntityManager,
    game: LadderGame,
    episodes: LadderEpisode[],
  ): Promise<Table[]> {
    const slowAndShared = episodes.filter(
      (one) => one.game === game && one.uploads.length > 1 && ageOf(one) > SLOW_MATCH_MS,
    );
    const heldUp = new Set(slowAndShared.flatMap(({ uploads }) => uploads.map(({ agentId }) => agentId)));
    const playing = await transaction.findBy(Entry, { ...UPLOADS, game, matchId: Not(IsNull()) });
    const busy = playing.filter(({ matchId }) => slowAndShared.every((one) => one.matchId !== matchId));
    const entries = await transaction.find(Entry, {
      where: {
        ...UPLOADS,
        game,
        status: 'waiting',
        agentId: Not(Any(busy.map(({ agentId }) => agentId))),
        dueAt: LessThanOrEqual(new Date(Date.now() + EARLY_MS)),
      },
      order: { matches: 'ASC', dueAt: 'ASC' },
      take: MAX_DRAWN,
    });
    const wanting = entries.filter(
      ({ matchId, matches }) => !matchId || matches + 1 < this.settings.matchesPerVersion,
    );
    const tables = await this.tables.draw(transaction, game, wanting, heldUp);
    return tables.filter((table) => entriesAt(table).some(({ entry }) => isDue(entry)));
  }
}
