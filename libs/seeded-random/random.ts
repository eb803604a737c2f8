/** The only source of chance that rules and house players see. */
export interface Random {
  /** A uniform integer from 0 to `bound` - 1. `bound` is from 1 to 2^32. */
  below(bound: number): number;
  /** A uniform number from 0 up to, but not including, 1. */
  fraction(): number;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)]!;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
