import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { unpackRecords } from '#libs/blocks';
import type { PlayerSpec } from '#libs/players';
import type { LadderGame } from '#libs/ratings';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { RunBlock } from '../../runs/block.entity.js';
import { type Conclusion, type RunKind, RunKinds } from '../../runs/run-kinds.js';
import { type Announce, RunWriter } from '../../runs/run-writer.js';
import type { Run } from '../../runs/run.entity.js';
import { Entry, keyOfEntry } from '../entries/entry.entity.js';
import { entriesAt, seatOf, type Table } from '../entries/table-draw.js';
import { EpisodeGames } from './episode-games.js';
import { LadderEpisode } from './episode.entity.js';

const KIND = 'ladder';
const LIMITS = { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs: 1000, llmMaxCalls: 0 };

type Plan = Pick<LadderEpisode, 'game' | 'matchId'>;

/** Plays a table of uploads as a run of one episode, and hands what was played to its game. */
@Injectable()
export class EpisodeRuns implements RunKind {
  constructor(
    private readonly dataSource: DataSource,
    private readonly games: EpisodeGames,
    private readonly runs: RunWriter,
    kinds: RunKinds,
  ) {
    kinds.add(KIND, this);
  }

  async start(transaction: EntityManager, game: LadderGame, table: Table): Promise<Announce> {
    const seats = table.map(seatOf);
    const { matchId, setup } = await this.games.of(game).open(transaction, seats, LIMITS);
    const specs = [];
    for (const sitter of table) specs.push(await specOf(transaction, sitter));

    const { seed, rulesVersion, settings, first, count } = setup;
    const players = [...table.keys()];
    const rounds = [{ first, count, seatings: [players] }];
    const block = {
      game,
      seed,
      rulesVersion,
      settings,
      players,
      ranked: 0,
      compares: false,
      isTimed: true,
      rounds,
    };
    const run = await this.runs.start(transaction, {
      kind: KIND,
      agentId: null,
      plan: { game, matchId } satisfies Plan,
      lineUp: { names: seats.map(({ name }) => name), specs, models: specs.map(() => null), limits: LIMITS },
      blocks: [{ name: matchId, block }],
    });

    const uploads = [];
    for (const { entry, seat } of entriesAt(table)) {
      await transaction.update(Entry, keyOfEntry(entry), { matchId, seat });
      uploads.push({ agentId: entry.agentId, version: entry.version, seat });
    }
    await transaction.insert(LadderEpisode, { matchId, game, runId: run.id, uploads, startedAt: new Date() });
    return run.announce;
  }

  async conclude({ id, plan }: Run): Promise<Conclusion> {
    const { game, matchId } = plan as Plan;
    const { summary, records } = await this.dataSource.manager.findOneOrFail(RunBlock, {
      select: { id: true, summary: true, records: true },
      where: { runId: id },
    });
    const played = {
      record: unpackRecords(records!)[0]![0]!,
      conduct: summary!.conduct,
      runningMs: summary!.runningMs!,
    };
    return {
      result: {},
      report: {},
      along: (transaction) => this.games.of(game).store(transaction, matchId, played),
    };
  }
}

async function specOf(transaction: EntityManager, sitter: Table[number]): Promise<PlayerSpec> {
  if (typeof sitter === 'string') return { policy: sitter };
  const where = keyOfEntry(sitter.entry);
  return (await transaction.findOneOrFail(Entry, { select: { agentId: true, code: true }, where })).code!;
}
