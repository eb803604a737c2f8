import { isAggressive, type PublicHand, type Street } from '#libs/holdem';

interface Counts {
  decisions: number;
  raises: number;
  betsFaced: number;
  folds: number;
}

interface Profile {
  readonly name: string;
  readonly preflop: Counts;
  readonly postflop: Counts;
}

/** A stored format. The opponent seen last comes last. */
export interface OpponentNotes {
  readonly version: 1;
  readonly opponents: Profile[];
}

export interface Habits {
  /** Bets and raises, as a share of all decisions. */
  readonly aggression: number;
  /** Folds, as a share of the bets faced. */
  readonly folding: number;
}

const MOST_OPPONENTS = 64;
/** Counts are halved when they reach this, so that an opponent who changes is noticed. */
const MOST_DECISIONS = 400;
/** An unknown opponent is assumed to be ordinary, and that assumption weighs as much as `STRANGER_WEIGHT` decisions. */
const STRANGER: Habits = { aggression: 0.33, folding: 0.4 };
const STRANGER_WEIGHT = 8;

const noCounts = (): Counts => ({ decisions: 0, raises: 0, betsFaced: 0, folds: 0 });
const countsOn = (street: Street, profile: Profile) =>
  street === 'preflop' ? profile.preflop : profile.postflop;

export function takeNotes(
  hand: PublicHand,
  ownSeat: number,
  notes: OpponentNotes = { version: 1, opponents: [] },
): OpponentNotes {
  for (const action of hand.actions) {
    if (action.seat === ownSeat) continue;
    const counts = countsOn(action.street, recall(notes, hand.players[action.seat]!.name));
    counts.decisions++;
    if (isAggressive(action)) counts.raises++;
    if (action.action !== 'check' && action.action !== 'bet') counts.betsFaced++;
    if (action.action === 'fold') counts.folds++;
    if (counts.decisions >= MOST_DECISIONS) {
      for (const name of Object.keys(counts) as (keyof Counts)[]) counts[name] /= 2;
    }
  }
  return notes;
}

function recall({ opponents }: OpponentNotes, name: string): Profile {
  const index = opponents.findLastIndex((profile) => profile.name === name);
  const profile =
    index < 0 ? { name, preflop: noCounts(), postflop: noCounts() } : opponents.splice(index, 1)[0]!;
  if (opponents.push(profile) > MOST_OPPONENTS) opponents.shift();
  return profile;
}

export function habitsOf(name: string, street: Street, notes: OpponentNotes | undefined): Habits {
  const profile = notes?.opponents.findLast((known) => known.name === name);
  if (!profile) return STRANGER;
  const { decisions, raises, betsFaced, folds } = countsOn(street, profile);
  const rate = (count: number, chances: number, usual: number) =>
    (count + usual * STRANGER_WEIGHT) / (chances + STRANGER_WEIGHT);
  return {
    aggression: rate(raises, decisions, STRANGER.aggression),
    folding: rate(folds, betsFaced, STRANGER.folding),
  };
}
