import { gunzipSync, gzipSync } from 'node:zlib';
import {
  type Decision,
  type GraphNode,
  Layout,
  type Player,
  type PromiseSums,
  Rows,
} from '#libs/equilibrium';
import { Tree, TURN } from './betting/tree.js';
import { BUCKETS, bucketsBeside } from './cards/buckets.js';

/** The game that the player is trained on, and the places in its tables. */
export class Outline {
  readonly tree = new Tree();
  readonly layout = new Layout(this.tree.root, BUCKETS);
  /** The places just after the cards of a turn or a river, and a slot for both players at each. */
  readonly lateStarts = this.tree.allStarts().flatMap(({ dealt }) => (dealt.street < TURN ? [] : [dealt]));
  readonly ranges = new Rows(this.lateStarts, BUCKETS, () => 1);
}

/** An action's weight is a whole number up to this. */
const FULL_WEIGHT = 48;
/** An action rarer than this is mostly what is left of early training, so it is dropped. */
const LEAST_CHANCE = 0.03;
/** Promises are stored by their square root, since most are near zero. */
const LARGEST_PROMISE = 16;
const PROMISE_STEPS = 127;
/** So are the shares of a range, since those of the best hands are small. */
const SHARE_STEPS = 255;

/** What training has found: a weight for each action, a promise for each place, and the usual range on each late street. */
export class Book {
  constructor(
    readonly outline: Outline,
    private readonly weights: Uint8Array,
    private readonly promises: Int8Array,
    private readonly shares: Uint8Array,
  ) {}

  /** A stored format: the weights, the promises and the shares, a byte for each slot, gzipped. */
  static unpack(file: Uint8Array, outline = new Outline()): Book {
    const bytes = gunzipSync(file);
    const { actions, values } = outline.layout;
    const sharesStart = actions.size + values.size;
    if (bytes.length !== sharesStart + outline.ranges.size) throw new Error('The table is for another game.');
    const promises = new Int8Array(bytes.buffer, bytes.byteOffset + actions.size, values.size);
    return new Book(outline, bytes.subarray(0, actions.size), promises, bytes.subarray(sharesStart));
  }

  pack(): Buffer {
    return gzipSync(Buffer.concat([this.weights, new Uint8Array(this.promises), this.shares]), { level: 9 });
  }

  chanceOf(decision: Decision, bucket: number, child: number): number {
    const start = this.outline.layout.actions.placeOf(decision, decision.actor, bucket);
    return this.weights[start + child]! / this.totalFrom(start, decision);
  }

  /** Adds `weight` times each child's chance to `sums`, at the place that `places` gives for the child. */
  addChances(
    decision: Decision,
    bucket: number,
    weight: number,
    places: readonly number[],
    sums: number[],
  ): void {
    const start = this.outline.layout.actions.placeOf(decision, decision.actor, bucket);
    const scale = weight / this.totalFrom(start, decision);
    for (let child = 0; child < places.length; child++)
      sums[places[child]!]! += scale * this.weights[start + child]!;
  }

  /** See `worthOf`. */
  promiseAt(node: GraphNode, player: Player, bucket: number): number {
    const root = this.promises[this.outline.layout.values.placeOf(node, player, bucket)]! / PROMISE_STEPS;
    return LARGEST_PROMISE * root * Math.abs(root);
  }

  /** At one of `outline.lateStarts`: a bucket's share of the player's range on its kind of board. */
  shareAt(start: GraphNode, player: Player, bucket: number): number {
    const root = this.shares[this.outline.ranges.placeOf(start, player, bucket)]! / SHARE_STEPS;
    return root * root;
  }

  private totalFrom(start: number, { children }: Decision): number {
    let total = 0;
    for (let child = 0; child < children.length; child++) total += this.weights[start + child]!;
    return total;
  }
}

export function weightsOf(strategy: Float32Array): Uint8Array {
  const weights = new Uint8Array(strategy.length);
  strategy.forEach((chance, place) => {
    if (chance >= LEAST_CHANCE) weights[place] = Math.round(FULL_WEIGHT * chance);
  });
  return weights;
}

/** The strategy that a book with these weights plays. */
export function strategyOf(layout: Layout, weights: Uint8Array): Float32Array {
  const strategy = new Float32Array(weights.length);
  layout.eachChoice((start, end) => {
    let total = 0;
    for (let place = start; place < end; place++) total += weights[place]!;
    for (let place = start; place < end; place++) strategy[place] = weights[place]! / total;
  });
  return strategy;
}

export function promisesOf(sums: readonly PromiseSums[]): Int8Array {
  return Int8Array.from(sums[0]!.promises, (_, place) => {
    const total = (part: keyof PromiseSums) => sums.reduce((sum, lane) => sum + lane[part][place]!, 0);
    // One deal that promised nothing is added, so that a place seldom reached stays near zero.
    const share = Math.max(-1, Math.min(1, total('promises') / (total('weights') + 1) / LARGEST_PROMISE));
    return Math.round(PROMISE_STEPS * Math.sign(share) * Math.sqrt(Math.abs(share)));
  });
}

/** A decision's strategy sums add up to how often the player's own play led there with the bucket. */
export function sharesOf({ layout, lateStarts, ranges }: Outline, strategySums: Float32Array): Uint8Array {
  const shares = new Uint8Array(ranges.size);
  for (const start of lateStarts) {
    const opening = start.children[0] as Decision;
    const afterCheck = opening.children[0] as Decision;
    for (const decision of [opening, afterCheck]) {
      const visitsWith = (bucket: number) => {
        const first = layout.actions.placeOf(decision, decision.actor, bucket);
        return strategySums.subarray(first, first + decision.children.length).reduce((sum, one) => sum + one);
      };
      for (let next = 0; next < BUCKETS[start.street]!;) {
        const buckets = bucketsBeside(start.street, next);
        const total = buckets.reduce((sum, bucket) => sum + visitsWith(bucket), 0);
        for (const bucket of buckets) {
          const root = Math.sqrt(visitsWith(bucket) / total);
          shares[ranges.placeOf(start, decision.actor, bucket)] = Math.round(SHARE_STEPS * root);
        }
        next += buckets.length;
      }
    }
  }
  return shares;
}
