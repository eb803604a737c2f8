import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { SetAsideJob } from './set-aside-job.entity.js';

const MAX_ERROR_LENGTH = 500;

/** Rows whose job kept failing. The sweep passes them over, so they block nothing, until an admin retries them. */
@Injectable()
export class SetAsideJobs {
  constructor(@InjectRepository(SetAsideJob) private readonly jobs: Repository<SetAsideJob>) {}

  async add(queue: string, rowId: string, error: Error): Promise<void> {
    const message = error.message.slice(0, MAX_ERROR_LENGTH).replaceAll('\0', '');
    await this.jobs.upsert({ queue, rowId, error: message, setAsideAt: () => 'now()' }, ['queue', 'rowId']);
  }

  /** Newest first. */
  list(limit: number, offset: number): Promise<SetAsideJob[]> {
    return this.jobs.find({
      order: { setAsideAt: 'DESC', queue: 'ASC', rowId: 'ASC' },
      take: limit,
      skip: offset,
    });
  }

  count(): Promise<number> {
    return this.jobs.count();
  }

  /** Hands the rows that match back to the sweep, and returns how many there were. */
  async retry({ queue, rowId }: Partial<Pick<SetAsideJob, 'queue' | 'rowId'>>): Promise<number> {
    const which = { ...(queue !== undefined && { queue }), ...(rowId !== undefined && { rowId }) };
    const { affected } = await (queue === undefined && rowId === undefined
      ? this.jobs.deleteAll()
      : this.jobs.delete(which));
    return affected!;
  }
}
