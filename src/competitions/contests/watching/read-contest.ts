import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { ShownObservation } from '#libs/blocks';
import type { Placing } from '#libs/contest';
import { TOURNAMENT_FILES, type TournamentFile } from '#libs/tournament';
import { Refusal } from '../../../platform/errors/refusal.js';
import { RunReader } from '../../runs/run-reader.js';
import { Run } from '../../runs/run.entity.js';
import {
  attachment,
  fileOf,
  noSuchObservation,
  observationsOf,
} from '../../tournaments/finished-tournament.js';
import type { ObservationQuery } from '../../tournaments/tournament.dto.js';
import type { ContestRun } from '../contest-run.js';
import { Contest } from '../contest.entity.js';
import { type Entry, isOpen } from '../contests.js';
import { countedFinal, finalistsIn } from '../counted-final.js';
import type { ContestStanding, ContestSummary, ContestView, FinalView } from './contest.dto.js';

/** A worker notes the end of the open time a moment after it has come. */
export const summaryOf = (contest: Contest): ContestSummary => {
  const { id, title, terms, status, deadline, closesAt, publishedAt } = contest;
  const shown = status === 'open' && !isOpen(contest) ? 'judging' : status;
  return { id, title, games: terms.games, status: shown, deadline, closesAt, publishedAt };
};

export const notFinished = (): Refusal =>
  new Refusal(
    'conflict',
    'NOT_FINISHED',
    'The final has no results yet. It starts by itself after the last deadline.',
  );

@Injectable()
export class ReadContest {
  constructor(
    private readonly dataSource: DataSource,
    private readonly reader: RunReader,
  ) {}

  async view(
    contest: Contest,
    entries: readonly Entry[],
    { isOrganiser = false } = {},
  ): Promise<ContestView> {
    const { terms, seed, publishedAt, practice, placings } = contest;
    const counted = entries.filter(({ entrant }) => entrant.disqualified === null);
    const names = new Map([
      ...terms.marks.map((mark) => [mark, mark] as const),
      ...counted.flatMap(({ entrant, submissions }) =>
        submissions.map(({ id }) => [id, entrant.publicName] as const),
      ),
    ]);
    const named = (rows: readonly Placing[]): ContestStanding[] =>
      rows.flatMap(({ id, ...placing }) =>
        names.has(id) ? [{ player: names.get(id)!, isMark: terms.marks.includes(id), ...placing }] : [],
      );
    return {
      ...summaryOf(contest),
      marks: terms.marks,
      clock: terms.clock,
      seedHash: createHash('sha256').update(seed).digest('hex'),
      seed: publishedAt && seed,
      entrantCount: entries.length,
      readyCount: finalistsIn(entries).length,
      submissionCount: entries.reduce((sum, { submissions }) => sum + submissions.length, 0),
      practiceStandings: named(practice),
      final: contest.status === 'open' ? null : await this.finalView(contest),
      finalStandings: placings && (publishedAt || isOrganiser) ? named(placings) : null,
    };
  }

  async file(contest: Contest, file: TournamentFile): Promise<StreamableFile> {
    const run = await this.finishedRun(contest);
    // Entrants call no model, and `arena verify` wants to see that.
    let content: Readable | Buffer = Buffer.alloc(0);
    if (file !== 'transcripts.jsonl') {
      const select = { id: true, results: true };
      const { results } = await this.dataSource.manager.findOneOrFail(Contest, {
        select,
        where: { id: contest.id },
      });
      if (!results) throw notFinished();
      const { blocks } = this.counted(contest, run);
      content = await fileOf({ results, blocks, observations: () => observationsOf(this.reader, run) }, file);
    }
    return attachment(file, TOURNAMENT_FILES[file], content);
  }

  async observation(contest: Contest, { opponent, ...place }: ObservationQuery): Promise<ShownObservation> {
    const run = await this.finishedRun(contest);
    const names = this.counted(contest, run).plan.players.map(({ name }) => name);
    if (![place.player, opponent ?? place.player].every((name) => names.includes(name)))
      throw noSuchObservation();
    return (await observationsOf(this.reader, run))({ ...place, opponent: opponent ?? null });
  }

  private counted({ placings }: Contest, run: ContestRun) {
    return countedFinal(
      this.reader,
      run,
      placings!.map(({ id }) => id),
    );
  }

  private async finishedRun(contest: Contest): Promise<ContestRun> {
    const run = await this.finalRun(contest);
    if (!run || contest.status !== 'finished') throw notFinished();
    return run;
  }

  private async finalRun({ finalRunId: id }: Contest): Promise<ContestRun | null> {
    return id === null ? null : ((await this.dataSource.manager.findOneBy(Run, { id })) as ContestRun | null);
  }

  private async finalView(contest: Contest): Promise<FinalView | null> {
    const run = await this.finalRun(contest);
    if (!run) return null;
    const { plan, played, size, failure } = run;
    return {
      format: plan.format,
      games: plan.games.map(({ game, size }) => ({ game, size })),
      progress: { played, size },
      failure,
    };
  }
}
