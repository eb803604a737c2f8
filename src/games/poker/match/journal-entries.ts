import { COUNTER_NAMES, type Counters } from '#libs/holdem';
import type { Match } from './match.js';
import { placingsOf } from './placing.js';
import type { SeatSetup } from './setup.js';

/** What finished practice matches add to the leaderboard. */
export const emptyRanked = () => ({ matches: 0, wins: 0, hands: 0, net: 0, buyIns: 0, netBigBlinds: 0 });
export type Ranked = ReturnType<typeof emptyRanked>;

export const PLAYER_KINDS = ['policy', 'preset', 'agent', 'guest'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/**
 * The player that totals belong to. Anyone can choose a seat's name, so a seat that has only a name counts as a guest.
 */
export interface Player {
  readonly kind: PlayerKind;
  /** For an agent, its id, since its nickname can change. */
  readonly name: string;
}

export const keyOfPlayer = ({ kind, name }: Player): string => `${kind}/${name}`;

/** A stored format: an addition to one player's totals. What is left out is zero. */
export interface JournalEntry extends Player {
  readonly counters?: Partial<Counters>;
  readonly ranked?: Ranked;
}

/** Rated matches add nothing. They have the ladder, and live figures would reveal who is behind an alias. */
export function journalEntriesOf(match: Match): JournalEntry[] {
  if (match.setup.kind === 'rated') return [];
  const isRanked = match.setup.kind === 'practice' && match.status === 'finished';
  return isRanked ? [...counterEntries(match), ...rankedEntries(match)] : counterEntries(match);
}

function builtInAt({ policy, preset }: SeatSetup): Player | undefined {
  if (policy) return { kind: 'policy', name: policy };
  return preset && { kind: 'preset', name: preset };
}

function playerAt(seat: SeatSetup): Player {
  if (seat.agentId) return { kind: 'agent', name: seat.agentId };
  const builtIn = builtInAt(seat);
  return builtIn?.name === seat.name ? builtIn : { kind: 'guest', name: seat.name };
}

/** A seat counts for its own player, and for the policy or preset that plays it. */
function counterEntries(match: Match): JournalEntry[] {
  const entries: JournalEntry[] = [];
  match.finishedHands?.countersBySeat.forEach((all, seat) => {
    if (all.hands === 0) return;
    const counters: Partial<Counters> = {};
    for (const counter of COUNTER_NAMES) if (all[counter] !== 0) counters[counter] = all[counter];
    const played = match.seatAsPlayed(seat);
    const [player, builtIn] = [playerAt(played), builtInAt(played)];
    entries.push({ ...player, counters });
    if (builtIn && player.kind === 'guest') entries.push({ ...builtIn, counters });
  });
  return entries;
}

/** A player that holds several seats has played one match, and won it once at most. */
function rankedEntries(match: Match): JournalEntry[] {
  const byPlayer = new Map<string, Player & { ranked: Ranked }>();
  for (const { seat, place, net, buyIns, hands, netBigBlinds } of placingsOf(match)) {
    const player = playerAt(match.seatAsPlayed(seat));
    const ranked = byPlayer.get(keyOfPlayer(player))?.ranked ?? { ...emptyRanked(), matches: 1 };
    if (place === 1 && net > 0) ranked.wins = 1;
    ranked.hands += hands;
    ranked.net += net;
    ranked.buyIns += buyIns;
    ranked.netBigBlinds += netBigBlinds;
    byPlayer.set(keyOfPlayer(player), { ...player, ranked });
  }
  return [...byPlayer.values()];
}
