import { type GraphNode, isFold, type Player } from './graph.js';
import type { Layout } from './layout.js';
import { type Deal, newTotals, Sweep } from './sweep.js';

/** What a place is worth to a player: `stake` times its edge at a showdown, which is from -1 to 1, plus `rest`. */
export interface Worth {
  readonly stake: number;
  readonly rest: number;
}

/**
 * The player folds with one chance, and otherwise goes to a showdown for the larger bet. `promise` is what later
 * betting adds to that, as a share of the larger bet.
 */
export function worthOf(own: number, other: number, foldChance: number, promise: number): Worth {
  const bet = Math.max(own, other);
  return { stake: (1 - foldChance) * bet, rest: promise * bet - foldChance * own };
}

/** Sums in the rows of the values. */
export interface PromiseSums {
  readonly promises: Float32Array;
  readonly weights: Float32Array;
}

/** Sums the promise of every place over some deals, when both players follow `strategy`. */
export function sumPromises(layout: Layout, strategy: Float32Array, deals: Iterable<Deal>): PromiseSums {
  const { nodes, actions, values } = layout;
  const sweep = new Sweep(layout);
  const unused = newTotals(layout);
  const [promises, weights] = [new Float32Array(values.size), new Float32Array(values.size)];
  const marks = nodes.map((node) => marksAt(layout, node));
  for (const deal of deals) {
    const count = sweep.run(deal, strategy, unused);
    const rowsIn = (rows: Layout['values']) =>
      deal.buckets.map((bucket, group) => rows.rowOf(group >> 1, (group & 1) as Player, bucket));
    const [actionRows, valueRows] = [rowsIn(actions), rowsIn(values)];
    for (let index = 0; index < count; index++) {
      const node = sweep.reached[index]!;
      for (const { player, group, slot, foldSlot, own, other } of marks[node]!) {
        const weight = sweep.reach[2 * node + 1 - player]!;
        if (weight === 0) continue;
        const side = 1 - 2 * player;
        const { stake, rest } = worthOf(
          own,
          other,
          foldSlot < 0 ? 0 : strategy[actionRows[group]! + foldSlot]!,
          0,
        );
        const added = side * (sweep.values[node]! - stake * deal.sign) - rest;
        promises[valueRows[group]! + slot]! += (weight * added) / Math.max(own, other);
        weights[valueRows[group]! + slot]! += weight;
      }
    }
  }
  return { promises, weights };
}

function marksAt({ actions, values }: Layout, node: GraphNode) {
  return ([0, 1] as const).flatMap((player) => {
    const slot = values.slotOf(node, player);
    // Where the hand ends with this decision, there is no later betting.
    if (slot === undefined || node.kind === 'end' || node.children.every(({ kind }) => kind === 'end'))
      return [];
    const foldSlot =
      node.kind === 'decision' && isFold(node.children[0]!) ? actions.slotOf(node, player)! : -1;
    const [own, other] = [node.committed[player], node.committed[1 - player]!];
    return [{ player, group: 2 * node.street + player, slot, foldSlot, own, other }];
  });
}
