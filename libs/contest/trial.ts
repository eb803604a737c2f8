import type { BlockResult } from '#libs/blocks';
import { type Fault, mergeConduct } from '#libs/game';
import type { TournamentPlan } from '#libs/tournament';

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

/**
 * A short trial hardly uses the clock. Where the code's pace would not last for an episode of the final, this gives the
 * trial with such an episode, so that only slow code pays for a long one. `results` are of timed blocks.
 */
export function longerTrial<Plan extends TournamentPlan>(
  plan: Plan,
  results: readonly BlockResult[],
  finalSize: number | null,
): Plan | undefined {
  const { decideTimeoutMs: startMs, clockIncrementMs = 0 } = plan.limits;
  const games = plan.games.map((part) => {
    const ofGame = results.filter(({ block }) => block.game === part.game);
    const episodes = ofGame.flatMap(({ block }) => block.rounds.flatMap(({ seatings }) => seatings)).length;
    const lostMs = ofGame.reduce(
      (sum, { summary }) =>
        sum + (summary.runningMs?.[0] ?? 0) - summary.conduct[0]!.decisions * clockIncrementMs,
      0,
    );
    const size = Math.min(part.episodeLength, finalSize ?? Infinity);
    return size > part.size && (lostMs / episodes) * (size / part.size) > startMs ? { ...part, size } : part;
  });
  return games.some((part, index) => part !== plan.games[index]) ? { ...plan, games } : undefined;
}
