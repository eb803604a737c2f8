import type { BlockResult } from '#libs/blocks';
import { type Conduct, emptyConduct, mergeConduct } from '#libs/game';
import { rounded } from './ranking.js';
import type { ObservationLink } from './results.js';

const LINKS_KEPT = 3;

/** Sums are kept in whole units of this, so that no figure depends on the order in which blocks are added. */
const RESOLUTION = 2 ** -20;
const exact = (value: number) => Math.round(value / RESOLUTION) * RESOLUTION;

const inOrder = (one: ObservationLink, other: ObservationLink) =>
  one.number - other.number || ((one.opponent ?? '') < (other.opponent ?? '') ? -1 : 1);
const bestFirst = (one: ObservationLink, other: ObservationLink) =>
  other.score - one.score || inOrder(one, other);
const worstFirst = (one: ObservationLink, other: ObservationLink) =>
  one.score - other.score || inOrder(one, other);

function keep(links: ObservationLink[], link: ObservationLink, order: typeof inOrder): void {
  if (links.length === LINKS_KEPT && order(link, links.at(-1)!) >= 0) return;
  links.push(link);
  links.sort(order).splice(LINKS_KEPT);
}

/**
 * One player's totals in one game. Their memory grows with the size of a meeting, and not with the number of meetings.
 */
export class PlayerTotals {
  conduct: Conduct = emptyConduct();
  readonly best: ObservationLink[] = [];
  readonly worst: ObservationLink[] = [];
  readonly faulty: ObservationLink[] = [];
  private readonly sums: Float64Array;
  private readonly measureSums = new Map<string, number>();
  private readonly sumsAgainst = new Map<string | null, number>();

  constructor(private readonly size: number) {
    this.sums = new Float64Array(size);
  }

  /** `place` is the player's index in the block. */
  add({ summary }: BlockResult, place: number, opponent: string | null): void {
    const conduct = summary.conduct[place]!;
    this.conduct = mergeConduct([this.conduct, { ...conduct, logs: [] }]);
    const faulty = new Set(conduct.firstFaults.map(({ observation }) => observation));
    let total = this.sumsAgainst.get(opponent) ?? 0;
    for (const { first, scores, measures } of summary.rounds) {
      scores[place]!.forEach((score, index) => {
        const link = { opponent, number: first + index, score: rounded(score) };
        this.sums[link.number - 1]! += exact(score);
        total += exact(score);
        keep(this.best, link, bestFirst);
        keep(this.worst, link, worstFirst);
        if (faulty.has(link.number)) keep(this.faulty, link, inOrder);
      });
      for (const [name, values] of Object.entries(measures)) {
        this.measureSums.set(
          name,
          values[place]!.reduce((sum, value) => sum + exact(value), this.measureSums.get(name) ?? 0),
        );
      }
    }
    this.sumsAgainst.set(opponent, total);
  }

  get hasPlayed(): boolean {
    return this.sumsAgainst.size > 0;
  }

  /** By observation, each the mean over its meetings. */
  scores(): Float64Array {
    return this.sums.map((sum) => sum / this.sumsAgainst.size);
  }

  scoreAgainst(opponent: string): number | null {
    const sum = this.sumsAgainst.get(opponent);
    return sum === undefined ? null : rounded(sum / this.size);
  }

  measures(): Record<string, number> {
    return Object.fromEntries(
      [...this.measureSums].map(([name, sum]) => [name, rounded(sum / this.size / this.sumsAgainst.size)]),
    );
  }
}
