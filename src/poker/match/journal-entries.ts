import { COUNTER_NAMES, type Counters } from '#libs/holdem';
import type { Match } from './match.js';
import { placingsOf } from './placing.js';

/** What finished practice matches add to the leaderboard. */
export const emptyRanked = () => ({ matches: 0, wins: 0, hands: 0, net: 0, buyIns: 0, netBigBlinds: 0 });
export type Ranked = ReturnType<typeof emptyRanked>;

/** A stored format: an addition to one name's totals. What is left out is zero. */
export interface JournalEntry {
  readonly name: string;
  readonly counters?: Partial<Counters>;
  readonly ranked?: Ranked;
}

/** Rated play adds nothing: it has its ladder, and live figures would tell who is behind an alias. */
export function journalEntriesOf(match: Match): JournalEntry[] {
  if (match.setup.kind === 'rated') return [];
  const isRanked = match.setup.kind === 'practice' && match.status === 'finished';
  return isRanked ? [...counterEntries(match), ...rankedEntries(match)] : counterEntries(match);
}

/** A seat counts under its own name, and under that of the policy or preset that plays it. */
function counterEntries({ finishedHands, setup }: Match): JournalEntry[] {
  const entries: JournalEntry[] = [];
  finishedHands?.countersBySeat.forEach((all, seat) => {
    if (all.hands === 0) return;
    const counters: Partial<Counters> = {};
    for (const counter of COUNTER_NAMES) if (all[counter] !== 0) counters[counter] = all[counter];
    const { name, policy, preset } = setup.seats[seat]!;
    const builtIn = policy ?? preset;
    entries.push({ name, counters });
    if (builtIn && builtIn !== name) entries.push({ name: builtIn, counters });
  });
  return entries;
}

/** A name that holds several seats has played one match, and won it once at most. */
function rankedEntries(match: Match): JournalEntry[] {
  const byName = new Map<string, Ranked>();
  for (const { name, place, net, buyIns, hands, netBigBlinds } of placingsOf(match)) {
    const ranked = byName.get(name) ?? { ...emptyRanked(), matches: 1 };
    if (place === 1 && net > 0) ranked.wins = 1;
    ranked.hands += hands;
    ranked.net += net;
    ranked.buyIns += buyIns;
    ranked.netBigBlinds += netBigBlinds;
    byName.set(name, ranked);
  }
  return Array.from(byName, ([name, ranked]) => ({ name, ranked }));
}
