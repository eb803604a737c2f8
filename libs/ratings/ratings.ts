import { byChips } from './by-chips.js';
import { byPlaces } from './by-places.js';
import {
  type Conduct,
  counts,
  type Competitor,
  type EntryMode,
  isShared,
  keyOf,
  type LadderGame,
  type RatedSeat,
} from './result.js';
import { type MatchCounts, pulledTowards } from './shared-tables.js';
import { conservativeBound, placeOf, type RatingMethod, type Skill } from './skill.js';

/** Raise this whenever the same results would give different ratings. Ladders then recompute themselves. */
export const METHOD_VERSION = 3;

export const METHODS: Record<LadderGame, RatingMethod> = { poker: byChips, qualifier: byPlaces };

const PROVISIONAL_MATCHES = 20;

/** A stored format: all that the results so far say of one competitor. */
export interface Standing extends Competitor, MatchCounts {
  /** What is published and ranked. */
  readonly skill: Skill;
  /** From the matches that were not shared. */
  readonly alone: Skill;
  /** From all matches. */
  readonly overall: Skill;
  /** The matches that were not shared, and that it played to the end. Only these narrow sigma. */
  readonly provingMatches: number;
  readonly sumOfPlaces: number;
  readonly walkaways: number;
  readonly conduct: Conduct;
}

export const isProvisional = ({ house, provingMatches }: Standing): boolean =>
  house === null && provingMatches < PROVISIONAL_MATCHES;

/** One game's standings. They depend on nothing but the results that were added, and their order. */
export class Ratings {
  private readonly method: RatingMethod;
  private readonly standings = new Map<string, Standing>();

  /**
   * `known` holds the standings from earlier results. It needs only the competitors that appear in the results to be
   * added.
   */
  constructor(
    game: LadderGame,
    private readonly mode: EntryMode,
    known: readonly Standing[] = [],
  ) {
    this.method = METHODS[game];
    const house = Object.entries(this.method.anchors).map(([name, skill]) =>
      unplayed({ agentId: null, version: null, house: name }, skill),
    );
    for (const standing of [...house, ...known]) this.standings.set(keyOf(standing), standing);
  }

  add(seats: readonly RatedSeat[]): void {
    if (!counts(seats, this.mode)) return;
    // All standings are read before any is changed, so that a house style in several seats counts as playing one match.
    const standings = seats.map((seat) => this.of(seat));
    const rate = (estimate: 'alone' | 'overall') =>
      this.method.rate(seats.map((seat, index) => ({ ...seat, skill: standings[index]![estimate] })));
    const shared = isShared(seats, this.mode);
    const overall = rate('overall');
    const alone = shared ? standings.map((standing) => standing.alone) : rate('alone');
    seats.forEach((seat, index) => {
      const before = standings[index]!;
      this.standings.set(keyOf(seat), {
        ...before,
        ...(seat.house === null && {
          skill: pulledTowards(alone[index]!, overall[index]!),
          alone: alone[index]!,
          overall: overall[index]!,
        }),
        matches: before.matches + 1,
        sharedMatches: before.sharedMatches + Number(shared),
        provingMatches: before.provingMatches + Number(!shared && !seat.walkedAway),
        sumOfPlaces: before.sumOfPlaces + placeOf(seat, seats),
        walkaways: before.walkaways + Number(seat.walkedAway),
        conduct: sumOf(before.conduct, seat.conduct),
      });
    });
  }

  of(competitor: Competitor): Standing {
    return this.standings.get(keyOf(competitor)) ?? unplayed(competitor, this.method.newcomer);
  }

  all(): Standing[] {
    return [...this.standings.values()];
  }

  /** Best first. Of an agent's uploads only the newest is ranked, so that it cannot pick its luckiest. */
  ranked(): Standing[] {
    const newest = new Map<string | null, number>();
    for (const { agentId, version } of this.standings.values()) {
      newest.set(agentId, Math.max(version ?? 0, newest.get(agentId) ?? 0));
    }
    return this.all()
      .filter(({ agentId, version }) => version === null || version === newest.get(agentId))
      .sort(
        (one, other) =>
          conservativeBound(other.skill) - conservativeBound(one.skill) ||
          (keyOf(one) < keyOf(other) ? -1 : 1),
      );
  }
}

function unplayed({ agentId, version, house }: Competitor, skill: Skill): Standing {
  const conduct = { decisions: 0, timeouts: 0, illegalActions: 0, errors: 0, responseMs: 0 };
  const totals = { matches: 0, sharedMatches: 0, provingMatches: 0, sumOfPlaces: 0, walkaways: 0 };
  return { agentId, version, house, skill, alone: skill, overall: skill, ...totals, conduct };
}

const sumOf = (one: Conduct, other: Conduct): Conduct => ({
  decisions: one.decisions + other.decisions,
  timeouts: one.timeouts + other.timeouts,
  illegalActions: one.illegalActions + other.illegalActions,
  errors: one.errors + other.errors,
  responseMs: one.responseMs + other.responseMs,
});
