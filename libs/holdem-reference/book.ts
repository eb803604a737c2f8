import { gunzipSync, gzipSync } from 'node:zlib';
import { type Decision, type GraphNode, Layout, type Player, type PromiseSums } from '#libs/equilibrium';
import { Tree } from './betting/tree.js';
import { BUCKETS } from './cards/buckets.js';

/** The game that the player is trained on, and the places in its tables. */
export class Outline {
  readonly tree = new Tree();
  readonly layout = new Layout(this.tree.root, BUCKETS);
}

/** An action's weight is a whole number up to this. */
const FULL_WEIGHT = 48;
/** An action rarer than this is mostly what is left of early training, so it is dropped. */
const LEAST_CHANCE = 0.03;
/** Promises are stored by their square root, since most are near zero. */
const LARGEST_PROMISE = 16;
const PROMISE_STEPS = 127;

/** What training has found: a weight for each action, and a promise for each place. */
export class Book {
  constructor(
    readonly outline: Outline,
    private readonly weights: Uint8Array,
    private readonly promises: Int8Array,
  ) {}

  /** A stored format: the weights and then the promises, a byte for each slot of the layout, gzipped. */
  static unpack(file: Uint8Array, outline = new Outline()): Book {
    const bytes = gunzipSync(file);
    const { actions, values } = outline.layout;
    if (bytes.length !== actions.size + values.size) throw new Error('The table is for another game.');
    const promises = new Int8Array(bytes.buffer, bytes.byteOffset + actions.size, values.size);
    return new Book(outline, bytes.subarray(0, actions.size), promises);
  }

  pack(): Buffer {
    return gzipSync(Buffer.concat([this.weights, new Uint8Array(this.promises)]), { level: 9 });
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
