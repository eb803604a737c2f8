import { type InputSpace, type Items, randomInput } from '#libs/puzzle-dsl';
import { pick, type Random } from '#libs/seeded-random';
import { hashOf, type Observation, weightOf } from './evidence.js';
import type { Theory } from './theories.js';

const CANDIDATES_PER_KIND = 40;
const THEORIES_COMPARED = 40;

/** Longer inputs tell little more, and slow every step of the search. */
const COMFORTABLE_LENGTH = 14;

function maxBy<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** In bits: how much the answer to this query is expected to say about which theory is true. */
function informationFrom(input: Items, theories: Theory[]): number {
  const chances = new Map<number, number>();
  for (const { run, probability } of theories) {
    const answer = hashOf([run(input) as Items]);
    chances.set(answer, (chances.get(answer) ?? 0) + probability);
  }
  return [...chances.values()].reduce((bits, chance) => bits - chance * Math.log2(chance), 0);
}

/** Chooses legal inputs that are neither challenges nor already answered. Gives none when it finds none. */
export class QueryPlanner {
  constructor(
    private readonly space: InputSpace,
    private readonly challenges: readonly Items[],
    private readonly random: Random,
  ) {}

  /** Before there is a theory: long inputs, by turns with all values different and with many repeats. */
  explore(evidence: readonly Observation[]): Items | undefined {
    const { minItems, maxItems } = this.space;
    const isQuiet = evidence.every(({ output }) => output.length < 2);
    const space = isQuiet
      ? this.space
      : { ...this.space, maxItems: Math.max(minItems, Math.min(maxItems, COMFORTABLE_LENGTH)) };
    const variety = evidence.length % 2 === 0 ? 1 : -0.3;
    const candidates = this.fresh(evidence, () => randomInput(space, this.random));
    return maxBy(candidates, (input) => input.length + variety * new Set(input).size);
  }

  /** The input on which the theories disagree most or, where they agree, the sternest test of the first. */
  separate(theories: Theory[], evidence: readonly Observation[]): Items | undefined {
    const compared = theories.slice(0, THEORIES_COMPARED);
    const candidates = [
      ...this.fresh(evidence, () => randomInput(this.space, this.random)),
      ...this.fresh(evidence, () => this.nearChallenge()),
    ];
    const sternness = (input: Items) => weightOf({ input, output: compared[0]!.run(input) as Items });
    return maxBy(candidates, (input) => informationFrom(input, compared) + sternness(input) * 1e-6);
  }

  /** Theories differ on some challenge, so they are likely to differ on an input that is nearly one. */
  private nearChallenge(): Items {
    const challenge = pick(this.challenges, this.random);
    if (challenge.length === 0) return challenge;
    const { minValue, maxValue } = this.space;
    return challenge.with(
      this.random.below(challenge.length),
      minValue + this.random.below(maxValue - minValue + 1),
    );
  }

  private fresh(evidence: readonly Observation[], draw: () => Items): Items[] {
    const taken = new Set([...this.challenges, ...evidence.map(({ input }) => input)].map(String));
    return Array.from({ length: CANDIDATES_PER_KIND }, draw).filter((input) => !taken.has(String(input)));
  }
}
