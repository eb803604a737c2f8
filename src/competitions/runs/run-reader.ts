import { Injectable } from '@nestjs/common';
import { Any, DataSource, MoreThan } from 'typeorm';
import {
  type Block,
  type BlockSummary,
  type CallPlace,
  type ShownObservation,
  showObservation,
  unpackRecords,
} from '#libs/blocks';
import { type Conduct, emptyConduct, mergeConduct } from '#libs/game';
import { gameNamed } from '#libs/games';
import { Refusal } from '../../platform/errors/refusal.js';
import type { PageQuery } from '../../platform/http/paging.js';
import { isUuid } from '../../platform/http/shapes.js';
import type { OnHangUp } from '../../platform/http/waiting.js';
import { Signals } from '../../platform/signals/signals.js';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import { RunBlock } from './block.entity.js';
import { Run, runTopic } from './run.entity.js';

const BLOCKS_PER_PAGE = 50;

/** An agent's run of one kind. To another agent it does not exist. */
export interface OwnedRun {
  readonly kind: string;
  readonly id: string;
  readonly agentId: string;
}

export type PlayedRow = RunBlock & { readonly summary: BlockSummary };

@Injectable()
export class RunReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly signals: Signals,
    private readonly transcripts: Transcripts,
  ) {}

  /** With its report. */
  async find<Found extends Run>({ kind, id, agentId }: OwnedRun): Promise<Found> {
    const query = this.dataSource.manager.createQueryBuilder(Run, 'run').addSelect('run.report');
    const run = isUuid(id) ? await query.where({ kind, id, agentId }).getOne() : null;
    if (run) return run as Found;
    throw new Refusal(
      'not-found',
      `${kind.toUpperCase()}_NOT_FOUND`,
      `This agent has no ${kind} with this id.`,
    );
  }

  whenEnded<Found extends Run>(owned: OwnedRun, seconds: number, onHangUp: OnHangUp): Promise<Found> {
    return this.signals.waitFor({
      topic: runTopic(owned.id.toLowerCase()),
      seconds,
      onHangUp,
      read: () => this.find<Found>(owned),
      isReady: ({ status }) => status !== 'running',
    });
  }

  /** Throws unless it has finished: figures from a part of a run would invite stopping it while ahead. */
  async finished<Found extends Run>(owned: OwnedRun): Promise<Found> {
    const run = await this.find<Found>(owned);
    if (run.status === 'finished') return run;
    throw new Refusal(
      'conflict',
      'NOT_FINISHED',
      `Only a finished ${owned.kind} has this, and this one is ${run.status}.`,
    );
  }

  async page<Found extends Run>(
    kind: string,
    agentId: string,
    { limit, offset }: PageQuery,
  ): Promise<[Found[], number]> {
    const order = { createdAt: 'DESC', id: 'ASC' } as const;
    const found = await this.dataSource.manager.findAndCount(Run, {
      where: { kind, agentId },
      order,
      take: limit,
      skip: offset,
    });
    return found as [Found[], number];
  }

  /** A run's blocks in order, once all are played. */
  async *blocks(runId: string, { withRecords = false } = {}): AsyncGenerator<PlayedRow> {
    for (let after = -1; ;) {
      const query = this.dataSource.manager
        .createQueryBuilder(RunBlock, 'row')
        .where({ runId, number: MoreThan(after) });
      if (withRecords) query.addSelect('row.records');
      const rows = await query.orderBy('row.number').limit(BLOCKS_PER_PAGE).getMany();
      yield* rows as PlayedRow[];
      if (rows.length < BLOCKS_PER_PAGE) return;
      after = rows.at(-1)!.number;
    }
  }

  /** By game: what one of a finished run's players did where it was scored. */
  async conductOf(runId: string, player: number): Promise<Map<string, Conduct>> {
    const { manager } = this.dataSource;
    const all = await manager.find(RunBlock, { select: { id: true, block: true }, where: { runId } });
    const own = all.filter(({ block }) => block.players.slice(0, block.ranked).includes(player));
    const rows = await manager.find(RunBlock, {
      where: { id: Any(own.map(({ id }) => id)) },
      order: { number: 'ASC' },
    });
    const byGame = new Map<string, Conduct>();
    for (const { block, summary } of rows) {
      const conduct = summary!.conduct[block.players.indexOf(player)]!;
      byGame.set(block.game, mergeConduct([byGame.get(block.game) ?? emptyConduct(), conduct]));
    }
    return byGame;
  }

  /** Gives a function that shows an observation of the first block that `isWanted`, or nothing if that was not kept. */
  async observationsOf(runId: string, names: readonly string[]) {
    const { manager } = this.dataSource;
    const rows = await manager.find(RunBlock, {
      select: { id: true, number: true, block: true },
      where: { runId },
    });
    return async (
      isWanted: (block: Block) => boolean,
      number: number,
    ): Promise<ShownObservation | undefined> => {
      const row = rows.find(({ block }) => isWanted(block));
      const kept =
        row &&
        (await manager.findOne(RunBlock, { select: { id: true, records: true }, where: { id: row.id } }));
      if (!kept?.records) return undefined;
      const { block } = row!;
      const calls = await this.transcripts.ofObservation<CallPlace>({ runId, part: row!.number }, number);
      return showObservation(
        gameNamed(block.game),
        { block, records: unpackRecords(kept.records), names, calls },
        number,
      );
    };
  }
}
