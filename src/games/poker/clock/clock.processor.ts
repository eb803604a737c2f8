import { DataSource } from 'typeorm';
import { type JobProcessor, Processes } from '../../../platform/jobs/job.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { CLOCK_JOB } from '../jobs.js';
import { playQuickTurns } from '../match/built-in-turns.js';
import { changeOf } from '../match/change.js';
import { MatchReader } from '../storage/match-reader.js';
import { MatchWriter } from '../storage/match-writer.js';
import { PokerTable } from '../storage/table.entity.js';
import { isOverdue, SeatClock } from './seat-clock.js';

@Processes(CLOCK_JOB)
export class ClockProcessor implements JobProcessor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly jobs: Jobs,
    private readonly reader: MatchReader,
    private readonly writer: MatchWriter,
    private readonly clock: SeatClock,
  ) {}

  async process(id: string): Promise<void> {
    const match = await this.reader.find(id);
    if (!match || match.state.end) return;
    const now = Date.now();
    if (isOverdue(match, now) && (await this.clock.enforce(match, now))) playQuickTurns(match);

    let { revision } = match.stored;
    if (match.hasChanged) {
      if (!(await this.writer.save(changeOf(match, Date.now())))) return;
      revision++;
    }
    if (match.status === 'running') await this.lookAgainAt(new Date(match.deadline), id, revision);
  }

  // If a move has come between, the row stays due and the sweep brings it back.
  private async lookAgainAt(deadline: Date, id: string, revision: number): Promise<void> {
    const { affected } = await this.dataSource.manager.update(
      PokerTable,
      { id, revision },
      { clockDueAt: deadline },
    );
    if (affected) this.jobs.wake(CLOCK_JOB, id, deadline);
  }
}
