import { Injectable } from '@nestjs/common';
import { checkSource } from '#libs/sandbox';
import { Refusal } from '../../platform/errors/refusal.js';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';

const TASK = new URL('./check-source.task.js', import.meta.url);

/** A short source parses sooner than a thread starts. The longest can take most of a second. */
const MAX_INLINE_LENGTH = 2000;

@Injectable()
export class SourceCheck {
  constructor(private readonly threads: ComputeThreads) {}

  /** `player` is where the source stands in the request, such as `players[0]`. */
  async require(source: string, player: string): Promise<void> {
    const found =
      source.length > MAX_INLINE_LENGTH
        ? await this.threads.run<typeof checkSource>(TASK, source)
        : checkSource(source);
    if (!found) return;
    const { code: problem, message, line, column } = found;
    throw new Refusal('invalid', 'INVALID_SOURCE', `${player}.source: ${message}.`, {
      details: { player, problem, line, column },
    });
  }
}
