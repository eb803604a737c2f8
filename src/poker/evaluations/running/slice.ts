import type { Block, Plan, SavedBlock } from '#libs/holdem-evaluation';
import type { SeatFailure, SeatPause } from '../../hosted-seats/index.js';
import type { LineUp } from '../storage/evaluation.entity.js';

/** A block then goes to the back of its queue. It is also about the most work that a crash can lose. */
const SLICE_MS = 400;

export interface SliceOrder {
  readonly plan: Plan;
  readonly lineUp: LineUp;
  readonly number: number;
  readonly saved: SavedBlock | null;
}

export interface Slice {
  readonly saved: SavedBlock;
  readonly isDone: boolean;
  readonly paused: SeatPause | null;
  /** It ends the evaluation. */
  readonly failure?: SeatFailure;
}

export function playForAWhile(block: Block): Promise<void> {
  const end = Date.now() + SLICE_MS;
  return block.play(() => Date.now() >= end);
}

export const sliceOf = (block: Block, paused: SeatPause | null = null): Slice => ({
  saved: block.save(),
  isDone: block.isDone,
  paused,
});
