import type { BlockResult } from '#libs/blocks';
import { type Fault, mergeConduct } from '#libs/game';

/** A bot that always calls is wrong wherever it should check, and is still a bot. */
const MOST_ILLEGAL_SHARE = 0.75;

/** A stored format. It is for the entrant and the organiser alone. */
export interface TrialFailure extends Omit<Fault, 'whileLoading'> {
  readonly game?: string;
}

/** A submission fails its trial by any fault but an illegal move, or if nearly all its moves in a game are illegal. */
export function trialFailureIn(results: readonly BlockResult[]): TrialFailure | undefined {
  for (const game of new Set(results.map(({ block }) => block.game))) {
    const ofGame = results.filter(({ block }) => block.game === game);
    const { decisions, faults, firstFaults } = mergeConduct(ofGame.map(({ summary }) => summary.conduct[0]!));
    const isLost = (faults.illegal ?? 0) > decisions * MOST_ILLEGAL_SHARE;
    const fault = firstFaults.find(({ kind }) => kind !== 'illegal' || isLost);
    if (!fault) continue;
    const { kind, message, file, line, traceback } = fault;
    return { game, kind, message, file, line, traceback };
  }
  return undefined;
}
