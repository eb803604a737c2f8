import type { Random } from '#libs/seeded-random';
import { payoffAt, type Player } from './graph.js';
import type { Layout } from './layout.js';

/** All that the betting needs to know of one deal of the cards. */
export interface Deal {
  /** By `2 * street + player`. */
  readonly buckets: readonly number[];
  /** As for `payoffAt`. */
  readonly sign: number;
  /** Chooses the rare lines that are followed. */
  readonly random: Random;
}

/** Sums over deals, from which regrets and the average strategy follow. */
export interface Totals {
  /** In the rows of the actions: each action's value to player 0, times the chance that the other player lets it come. */
  readonly actionValues: Float32Array;
  /** In the rows of the values: the chance that the player's own play leads there. */
  readonly visits: Float32Array;
}

export const newTotals = ({ actions, values }: Layout): Totals => ({
  actionValues: new Float32Array(actions.size),
  visits: new Float32Array(values.size),
});

const CHANCE = -1;
const MARK = -2;

/** Most of the graph is seldom reached. Below this reach a street is followed only sometimes, and then counts for more. */
const RARE = 0.3;

/**
 * Takes one deal through every line of betting that either player might choose. Training spends nearly all its time
 * here, so the graph is copied into typed arrays, by the nodes' places in `layout.nodes`.
 */
export class Sweep {
  /** After `run`: the nodes that it came to, and for those the value to player 0. */
  readonly reached: Int32Array;
  values: Float64Array;
  /** By `2 * node + player`: the chance that this player's own choices lead there, summed over all lines. */
  readonly reach: Float64Array;

  private readonly valuesBySign: Float64Array[];
  private readonly groups: Int32Array;
  private readonly actionSlots: Int32Array;
  private readonly valueSlots: Int32Array;
  private readonly firstEdges: Int32Array;
  /** Ends need no reach, so the edges that lead straight to them are passed over on the way down. */
  private readonly firstOpenEdges: Int32Array;
  private readonly children: Int32Array;
  private readonly chances: Float64Array;
  /** These two are by node, for the marked ones: what its street counts for in this deal, and its chips. */
  private readonly scales: Float64Array;
  private readonly stakes: Float64Array;
  private readonly actionRows: Int32Array;
  private readonly valueRows: Int32Array;

  constructor(private readonly layout: Layout) {
    const { nodes, actions, values, buckets } = layout;
    const inner = nodes.filter((node) => node.kind !== 'end');
    const places = new Map(nodes.map((node, place) => [node, place]));
    const byNode = (figureOf: (node: (typeof inner)[number], place: number) => number) =>
      Int32Array.from(inner, figureOf);

    this.groups = byNode((node) => {
      if (node.kind === 'decision') return 2 * node.street + node.actor;
      return node.children.length === 1 ? MARK : CHANCE;
    });
    this.scales = new Float64Array(inner.length);
    this.stakes = Float64Array.from(inner, ({ committed }) => Math.min(...committed));
    this.actionSlots = byNode((node) => (node.kind === 'decision' ? actions.slotOf(node, node.actor)! : 0));
    this.valueSlots = byNode((node) => (node.kind === 'decision' ? values.slotOf(node, node.actor)! : 0));
    this.firstEdges = new Int32Array(inner.length + 1);
    inner.forEach(
      (node, place) => (this.firstEdges[place + 1] = this.firstEdges[place]! + node.children.length),
    );
    this.firstOpenEdges = byNode(({ children }, place) => {
      const open = children.findIndex(({ kind }) => kind !== 'end');
      return this.firstEdges[place]! + (open < 0 ? children.length : open);
    });
    this.children = Int32Array.from(
      inner.flatMap((node) => node.children.map((child) => places.get(child)!)),
    );
    this.chances = Float64Array.from(
      inner.flatMap((node) => (node.kind === 'chance' ? node.chances : node.children.map(() => 0))),
    );
    this.valuesBySign = [-1, 0, 1].map((sign) =>
      Float64Array.from(nodes, (node) => (node.kind === 'end' ? payoffAt(node, sign) : 0)),
    );
    this.values = this.valuesBySign[0]!;
    this.reached = new Int32Array(inner.length);
    this.reach = new Float64Array(2 * nodes.length);
    this.actionRows = new Int32Array(2 * buckets.length);
    this.valueRows = new Int32Array(2 * buckets.length);
  }

  /** Adds to `totals`, and gives the number of nodes reached. */
  run({ buckets, sign, random }: Deal, strategy: Float32Array, totals: Totals): number {
    buckets.forEach((bucket, group) => {
      const player = (group & 1) as Player;
      this.actionRows[group] = this.layout.actions.rowOf(group >> 1, player, bucket);
      this.valueRows[group] = this.layout.values.rowOf(group >> 1, player, bucket);
    });
    this.values = this.valuesBySign[sign + 1]!;
    const count = this.goDown(strategy, random);
    this.comeUp(count, sign, strategy, totals);
    return count;
  }

  private goDown(strategy: Float32Array, random: Random): number {
    const { reach, reached, groups, actionRows, actionSlots, firstEdges, firstOpenEdges, children, chances } =
      this;
    reach.fill(0, 0, 2 * groups.length);
    reach[0] = reach[1] = 1;
    let count = 0;
    for (let node = 0; node < groups.length; node++) {
      if (reach[2 * node]! + reach[2 * node + 1]! === 0) continue;
      reached[count++] = node;
      const end = firstEdges[node + 1]!;
      let edge = firstOpenEdges[node]!;
      if (edge === end) continue;
      const group = groups[node]!;
      if (group === MARK) {
        const share = (reach[2 * node]! + reach[2 * node + 1]!) / RARE;
        const scale = (this.scales[node] = share >= 1 ? 1 : random.fraction() < share ? 1 / share : 0);
        reach[2 * children[edge]!]! += scale * reach[2 * node]!;
        reach[2 * children[edge]! + 1]! += scale * reach[2 * node + 1]!;
        continue;
      }
      if (group === CHANCE) {
        for (; edge < end; edge++) {
          reach[2 * children[edge]!]! += chances[edge]! * reach[2 * node]!;
          reach[2 * children[edge]! + 1]! += chances[edge]! * reach[2 * node + 1]!;
        }
        continue;
      }
      const actor = group & 1;
      const own = reach[2 * node + actor]!;
      const other = reach[2 * node + 1 - actor]!;
      const offset = actionRows[group]! + actionSlots[node]! - firstEdges[node]!;
      for (; edge < end; edge++) {
        const child = 2 * children[edge]!;
        reach[child + actor]! += own * strategy[offset + edge]!;
        reach[child + 1 - actor]! += other;
      }
    }
    return count;
  }

  /** A child that was not reached keeps an old value, but that is only ever multiplied by zero. */
  private comeUp(
    count: number,
    sign: number,
    strategy: Float32Array,
    { actionValues, visits }: Totals,
  ): void {
    const { reach, reached, values, groups, firstEdges, children, chances } = this;
    const { actionRows, actionSlots, valueRows, valueSlots } = this;
    for (let index = count - 1; index >= 0; index--) {
      const node = reached[index]!;
      const group = groups[node]!;
      const end = firstEdges[node + 1]!;
      let edge = firstEdges[node]!;
      let value = 0;
      if (group === MARK) {
        // A street that is not followed is taken as checked down, and the scale makes up for that on average.
        const checkedDown = sign * this.stakes[node]!;
        value = checkedDown + this.scales[node]! * (values[children[edge]!]! - checkedDown);
      } else if (group === CHANCE) {
        for (; edge < end; edge++) value += chances[edge]! * values[children[edge]!]!;
      } else {
        const other = reach[2 * node + 1 - (group & 1)]!;
        const offset = actionRows[group]! + actionSlots[node]! - edge;
        for (; edge < end; edge++) {
          const next = values[children[edge]!]!;
          value += strategy[offset + edge]! * next;
          actionValues[offset + edge]! += other * next;
        }
        visits[valueRows[group]! + valueSlots[node]!]! += reach[2 * node + (group & 1)]!;
      }
      values[node] = value;
    }
  }
}
