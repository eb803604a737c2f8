import { Injectable } from '@nestjs/common';
import { checkSource, type SourceProblem } from '#libs/sandbox';
import { Refusal } from '../../platform/errors/refusal.js';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';

const TASK = new URL('./check-source.task.js', import.meta.url);

/**
 * A source up to this length is parsed inline, which is faster than starting a thread. The longest can take most of a
 * second.
 */
const MAX_INLINE_LENGTH = 2000;

@Injectable()
export class SourceCheck {
  constructor(private readonly threads: ComputeThreads) {}

  async problemIn(source: string, caller: string | null): Promise<SourceProblem | undefined> {
    if (source.length <= MAX_INLINE_LENGTH) return checkSource(source);
    return this.threads.runInTurn<typeof checkSource>(
      { caller: `${caller ?? 'arena'} checks` },
      TASK,
      source,
    );
  }

  /** `player` is where the source stands in the request, such as `players[0]`. */
  async require(source: string, player: string, caller: string | null): Promise<void> {
    const found = await this.problemIn(source, caller);
    if (!found) return;
    const { code: problem, message, line, column } = found;
    throw new Refusal('invalid', 'INVALID_SOURCE', `${player}.source: ${message}.`, {
      details: { player, problem, line, column },
    });
  }
}
