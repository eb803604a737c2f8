import { type Contender, contenderOf, withOnly, withoutPrivateText } from '#libs/contest';
import type { PlayedRow, RunReader } from '../runs/run-reader.js';
import type { ContestRun } from './contest-run.js';
import type { Entry } from './contests.js';

/** Those who play the final, each by its pinned submission. Their order is published, so it is not the list's. */
export const finalistsIn = (entries: readonly Entry[]): Contender[] =>
  entries
    .flatMap(({ entrant: { disqualified, publicName }, pinned }) =>
      pinned && disqualified === null ? [contenderOf(pinned, publicName)] : [],
    )
    .sort((one, other) => (one.id < other.id ? -1 : 1));

/** A played final as it may be published: of these contenders alone, and without what is private to each. */
export function countedFinal(reader: RunReader, run: ContestRun, ids: Iterable<string>) {
  const { plan, adapt } = withOnly(run.plan, new Set(ids));
  async function* blocks(options?: { withRecords: boolean }): AsyncGenerator<PlayedRow> {
    for await (const row of reader.blocks(run.id, options)) {
      const block = adapt(row.block);
      if (block) yield { ...row, block, summary: withoutPrivateText(row.summary) };
    }
  }
  return { plan, blocks };
}
