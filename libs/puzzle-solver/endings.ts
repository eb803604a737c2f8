import type { Items, Pipeline, Step } from '#libs/puzzle-dsl';
import { hashOf, mix } from './evidence.js';
import { bitsOf } from './step-cost.js';
import { bothSigns, range, wordFor } from './vocabulary.js';

/** Some reversible last steps, and the inputs that they must have had to give the observed outputs. */
interface Ending {
  steps: Pipeline;
  before: readonly Items[];
}

const LONGEST_ENDING = 2;

/** Ratios are hashed to this many binary places. */
const RATIO_SCALE = 2 ** 12;

const undoneBy = (step: Step, inverse: Step) => ({ step, undo: wordFor(inverse).run });

const REVERSIBLE_STEPS = [
  undoneBy({ op: 'reverse' }, { op: 'reverse' }),
  undoneBy({ op: 'swap-pairs' }, { op: 'swap-pairs' }),
  ...bothSigns(range(1, 13)).map((by) => undoneBy({ op: 'rotate', by }, { op: 'rotate', by: -by })),
  ...bothSigns([1, 2, 3, 4, 5, 10]).map((factor) =>
    undoneBy({ op: 'add-index', factor }, { op: 'add-index', factor: -factor }),
  ),
  {
    step: { op: 'scan', reduce: 'sum' } as const,
    undo: (items: Items) => items.map((item, index) => item - (items[index - 1] ?? 0)),
  },
];

/** A hash that stays the same when every item is multiplied by one number and shifted by another. */
function shapeOf(items: Items): number {
  let hash = items.length;
  let unit = 0;
  for (const item of items) {
    const rise = item - items[0]!;
    unit ||= rise;
    hash = mix(hash, rise === 0 ? 0 : (rise / unit) * RATIO_SCALE);
  }
  return hash >> 2;
}

/** The `multiply` and `add` that turn one list into another of the same shape, if whole numbers do it. */
function scaling(from: Items, to: Items): Step[] | undefined {
  const other = from.findIndex((item) => item !== from[0]);
  const factor = other === -1 ? 1 : (to[other]! - to[0]!) / (from[other]! - from[0]!);
  const shift = from.length === 0 ? 0 : to[0]! - factor * from[0]!;
  if (!Number.isInteger(factor) || from.some((item, index) => item * factor + shift !== to[index]))
    return undefined;
  const steps: Step[] = factor === 1 ? [] : [{ op: 'multiply', value: factor }];
  return shift === 0 ? steps : [...steps, { op: 'add', value: shift }];
}

function endingsOf(outputs: readonly Items[]): Ending[] {
  const known = new Map<number, Ending>([[hashOf(outputs), { steps: [], before: outputs }]]);
  for (let length = 1; length <= LONGEST_ENDING; length++) {
    for (const later of [...known.values()]) {
      for (const { step, undo } of REVERSIBLE_STEPS) {
        const ending = { steps: [step, ...later.steps], before: later.before.map(undo) };
        const hash = hashOf(ending.before);
        const rival = known.get(hash);
        if (!rival || bitsOf(ending.steps) < bitsOf(rival.steps)) known.set(hash, ending);
      }
    }
  }
  return [...known.values()];
}

/**
 * Searches backwards from the outputs by undoing reversible steps. One look-up then finishes a pipeline with a
 * `multiply`, an `add` and two such steps, so the forward search need not guess them.
 */
export class Endings {
  private readonly firstShapes = new Set<number>();
  private readonly byShape = new Map<number, Ending[]>();

  constructor(private readonly outputs: readonly Items[]) {
    for (const ending of endingsOf(outputs)) {
      const shape = shapeOf(ending.before.flat());
      this.firstShapes.add(shapeOf(ending.before[0]!));
      this.byShape.set(shape, [...(this.byShape.get(shape) ?? []), ending]);
    }
  }

  /** A quick test on the first observation alone, which nearly everything fails. */
  mightFollow(first: Items): boolean {
    return first.length === this.outputs[0]!.length && this.firstShapes.has(shapeOf(first));
  }

  /** Every known way from these arrays, which have the outputs' lengths, to the outputs. */
  from(arrays: readonly Items[]): Pipeline[] {
    const items = ([] as number[]).concat(...arrays);
    return (this.byShape.get(shapeOf(items)) ?? []).flatMap(({ steps, before }) => {
      const scaled = scaling(items, before.flat());
      return scaled ? [[...scaled, ...steps]] : [];
    });
  }
}
