import { type GraphNode, nodesInOrder, type Player } from './graph.js';

const PLAYERS = [0, 1] as const;

/**
 * Places in a flat table. It has a row for each street, player and bucket of cards, and a node has the same slots in
 * all the rows of its street. One deal therefore reads a few rows from end to end, which the processor's cache favours.
 */
export class Rows {
  readonly size: number;
  /** These two are by `2 * street + player`. */
  readonly widths: number[];
  private readonly starts: number[] = [];
  private readonly slots = PLAYERS.map(() => new Map<GraphNode, number>());

  constructor(
    nodes: readonly GraphNode[],
    buckets: readonly number[],
    slotsFor: (node: GraphNode, player: Player) => number,
  ) {
    this.widths = buckets.flatMap(() => [0, 0]);
    for (const node of nodes) {
      for (const player of PLAYERS) {
        const count = slotsFor(node, player);
        if (count === 0) continue;
        this.slots[player]!.set(node, this.widths[2 * node.street + player]!);
        this.widths[2 * node.street + player]! += count;
      }
    }
    this.size = this.widths.reduce((start, width, group) => {
      this.starts.push(start);
      return start + width * buckets[group >> 1]!;
    }, 0);
  }

  rowOf(street: number, player: Player, bucket: number): number {
    const group = 2 * street + player;
    return this.starts[group]! + bucket * this.widths[group]!;
  }

  slotOf(node: GraphNode, player: Player): number | undefined {
    return this.slots[player]!.get(node);
  }

  placeOf(node: GraphNode, player: Player, bucket: number): number {
    return this.rowOf(node.street, player, bucket) + this.slotOf(node, player)!;
  }
}

const isTurnOf = (node: GraphNode, player: Player) => node.kind === 'decision' && node.actor === player;

/** The tables of one game. `buckets` says, by street, how many kinds of cards a player tells apart. */
export class Layout {
  readonly nodes: readonly GraphNode[];
  /** A slot for each action. */
  readonly actions: Rows;
  /** A slot for each decision, and for both players at each marked place. */
  readonly values: Rows;

  constructor(
    readonly root: GraphNode,
    readonly buckets: readonly number[],
  ) {
    this.nodes = nodesInOrder(root);
    this.actions = new Rows(this.nodes, buckets, (node, player) =>
      node.kind === 'decision' && node.actor === player ? node.children.length : 0,
    );
    this.values = new Rows(this.nodes, buckets, (node, player) =>
      Number(isTurnOf(node, player) || (node.kind === 'chance' && node.children.length === 1)),
    );
  }

  /** Calls `visit` with the slots of each decision in each row of the actions. */
  eachChoice(visit: (start: number, end: number) => void): void {
    for (const node of this.nodes) {
      if (node.kind !== 'decision') continue;
      const first = this.actions.placeOf(node, node.actor, 0);
      const width = this.actions.widths[2 * node.street + node.actor]!;
      for (let bucket = 0; bucket < this.buckets[node.street]!; bucket++)
        visit(first + bucket * width, first + bucket * width + node.children.length);
    }
  }
}
