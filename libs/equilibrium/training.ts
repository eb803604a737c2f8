import type { Decision, Player } from './graph.js';
import type { Layout } from './layout.js';
import { type Deal, Sweep, type Totals } from './sweep.js';

/** In shared memory, so that threads can work on it together. */
export interface TrainingState {
  /** These three are in the rows of the actions, and are all that a stopped run needs to go on. */
  readonly regrets: Float32Array;
  readonly strategySums: Float32Array;
  readonly strategy: Float32Array;
  /** By lane. */
  readonly totals: readonly Totals[];
}

/** A decision that a player's own play never leads to still gets a recent strategy, since odd bets can lead there. */
const LEAST_VISITS = 0.001;

/** The share of a negative regret that each batch drops, so that an action that was poor early on can come back. */
const FORGIVEN = 0.02;

const shared = (length: number) => new Float32Array(new SharedArrayBuffer(4 * length));

export function newTrainingState({ actions, values }: Layout, lanes: number): TrainingState {
  return {
    regrets: shared(actions.size),
    strategySums: shared(actions.size),
    strategy: shared(actions.size),
    totals: Array.from({ length: lanes }, () => ({
      actionValues: shared(actions.size),
      visits: shared(values.size),
    })),
  };
}

/**
 * Monte Carlo counterfactual regret minimisation, with sampled cards. In a batch every lane plays its own deals against
 * one fixed strategy, and then updates its own rows. No lane writes what another reads, so a seed gives one result.
 * The latest regrets count twice toward the next strategy, as in predictive CFR (Farina, Kroer and Sandholm, 2021). A
 * batch's strategy counts toward the average by the square of its number, which soon forgets the poor early play.
 */
export class Training {
  private readonly sweep: Sweep;
  /** By `2 * street + player`: the number of actions at each decision, and its slot among the values. */
  private readonly decisions: { sizes: Int32Array; valueSlots: Int32Array }[];

  constructor(
    private readonly layout: Layout,
    private readonly state: TrainingState,
  ) {
    this.sweep = new Sweep(layout);
    this.decisions = layout.actions.widths.map((_, group) => {
      const own = layout.nodes.filter(
        (node): node is Decision => node.kind === 'decision' && 2 * node.street + node.actor === group,
      );
      return {
        sizes: Int32Array.from(own, (node) => node.children.length),
        valueSlots: Int32Array.from(own, (node) => layout.values.slotOf(node, node.actor)!),
      };
    });
  }

  play(lane: number, deals: Iterable<Deal>): void {
    for (const deal of deals) this.sweep.run(deal, this.state.strategy, this.state.totals[lane]!);
  }

  /** Once all lanes have played. Batches count from 1, and 0 sets the first strategy, which is even. */
  update(lane: number, batch: number): void {
    const lanes = this.state.totals.length;
    this.decisions.forEach((_, group) => {
      for (let bucket = lane; bucket < this.layout.buckets[group >> 1]!; bucket += lanes)
        this.updateRow(group, bucket, batch);
    });
  }

  /** What the training has come to: the chance of each action, in the rows of the actions. */
  averageStrategy(): Float32Array {
    const { strategySums } = this.state;
    const average = new Float32Array(strategySums.length);
    this.layout.eachChoice((start, end) => setShares(average, strategySums, start, end));
    return average;
  }

  private updateRow(group: number, bucket: number, batch: number): void {
    const { regrets, strategySums, strategy, totals } = this.state;
    const [street, player] = [group >> 1, (group & 1) as Player];
    const actionRow = this.layout.actions.rowOf(street, player, bucket);
    const valueRow = this.layout.values.rowOf(street, player, bucket);
    const actionEnd = actionRow + this.layout.actions.widths[group]!;
    const valueEnd = valueRow + this.layout.values.widths[group]!;
    const { actionValues, visits } = totals[0]!;
    for (const other of totals.slice(1)) {
      move(other.actionValues, actionValues, actionRow, actionEnd);
      move(other.visits, visits, valueRow, valueEnd);
    }

    const { sizes, valueSlots } = this.decisions[group]!;
    const side = player === 0 ? 1 : -1;
    for (let decision = 0, start = actionRow; decision < sizes.length; decision++) {
      const end = start + sizes[decision]!;
      const strategyWeight = batch * batch * (visits[valueRow + valueSlots[decision]!]! + LEAST_VISITS);
      let value = 0;
      for (let place = start; place < end; place++) value += strategy[place]! * actionValues[place]!;
      for (let place = start; place < end; place++) {
        const regret = side * (actionValues[place]! - value);
        const sum = regrets[place]! + regret;
        // This shrinks a negative sum and leaves a positive one, with no branch for the processor to guess.
        regrets[place] = sum + (FORGIVEN / 2) * (Math.abs(sum) - sum);
        actionValues[place] = regrets[place]! + regret;
        strategySums[place]! += strategyWeight * strategy[place]!;
      }
      setShares(strategy, actionValues, start, end);
      start = end;
    }
    actionValues.fill(0, actionRow, actionEnd);
    visits.fill(0, valueRow, valueEnd);
  }
}

function move(from: Float32Array, to: Float32Array, start: number, end: number): void {
  for (let place = start; place < end; place++) to[place]! += from[place]!;
  from.fill(0, start, end);
}

/** In proportion to the positive weights, or evenly if there are none. */
function setShares(shares: Float32Array, weights: Float32Array, start: number, end: number): void {
  // Adding a number's size to it doubles it or makes it zero.
  let total = 0;
  for (let place = start; place < end; place++) total += weights[place]! + Math.abs(weights[place]!);
  const scale = total > 0 ? 1 / total : 0;
  const even = total > 0 ? 0 : 1 / (end - start);
  for (let place = start; place < end; place++)
    shares[place] = (weights[place]! + Math.abs(weights[place]!)) * scale + even;
}
