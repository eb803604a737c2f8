import { blockCount, type Plan } from '../plan.js';
import { type Outcome, outcomeOf } from '../report/outcome.js';
import type { Tally } from '../score/tally.js';
import { Block } from './block.js';
import type { SeatEntrant } from './player.js';

interface Pace {
  /** It changes the time taken, never the outcome. */
  readonly blocksAtOnce?: number;
  readonly onProgress?: (dealsPlayed: number) => void;
}

/** A whole evaluation in this process. If a player throws, all are closed and the error is passed on. */
export async function evaluate(
  plan: Plan,
  seatEntrant: SeatEntrant,
  { blocksAtOnce = 1, onProgress }: Pace = {},
): Promise<Outcome> {
  const tallies: Tally[] = [];
  const errors: unknown[] = [];
  let nextBlock = 0;
  let dealsPlayed = 0;

  const playBlock = async (index: number) => {
    const block = new Block(plan, index, seatEntrant);
    try {
      while (!block.isDone && errors.length === 0) {
        const before = block.dealsPlayed;
        await block.play(() => block.dealsPlayed > before);
        dealsPlayed++;
        onProgress?.(dealsPlayed);
      }
      tallies[index] = block.save().tally;
    } finally {
      await block.close();
    }
  };
  const playBlocks = async () => {
    while (nextBlock < blockCount(plan) && errors.length === 0) {
      await playBlock(nextBlock++).catch((error: unknown) => errors.push(error));
    }
  };

  await Promise.all(Array.from({ length: blocksAtOnce }, playBlocks));
  if (errors.length > 0) throw errors[0];
  return outcomeOf(plan, tallies);
}
