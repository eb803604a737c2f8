import type { Counters } from './counters.js';

/** `rate` is from 0 to 1, or null before the first chance. */
export interface Statistic {
  readonly count: number;
  readonly chances: number;
  readonly rate: number | null;
}

const share = (count: number, chances: number): Statistic => ({
  count,
  chances,
  rate: chances > 0 ? count / chances : null,
});

export function statisticsOf(counters: Counters) {
  const { hands, flopsSeen, showdowns, postflopBetsAndRaises } = counters;
  return {
    vpip: share(counters.vpipHands, hands - counters.walks),
    pfr: share(counters.pfrHands, hands - counters.walks),
    rfi: share(counters.rfiRaises, counters.rfiChances),
    threeBet: share(counters.threeBets, counters.threeBetChances),
    foldToThreeBet: share(counters.foldsToThreeBet, counters.threeBetsFaced),
    afq: share(
      postflopBetsAndRaises,
      postflopBetsAndRaises + counters.postflopCalls + counters.postflopFolds,
    ),
    flopReach: share(flopsSeen, hands),
    wtsd: share(showdowns, flopsSeen),
    wsd: share(counters.showdownsWon, showdowns),
    wwsf: share(counters.flopsWon, flopsSeen),
  };
}

export type Statistics = ReturnType<typeof statisticsOf>;
