import type { PolicyName } from '#libs/holdem-bots';

/** Two policies that hold the same cards: against each other, or each against the field. */
export interface Pairing {
  readonly sides: readonly [PolicyName, PolicyName];
  readonly field: readonly PolicyName[];
  /** In big blinds. */
  readonly depth: number;
  readonly deals: number;
}

const QUICK: readonly PolicyName[] = ['tight', 'pressure', 'opponent-model', 'gto-lite'];
const STRONG: readonly PolicyName[] = [...QUICK, 'equity'];
const WEAK: readonly PolicyName[] = ['call', 'random', 'minraise'];
const CROWD: readonly PolicyName[] = ['gto-lite', 'pressure', 'call', 'opponent-model', 'tight'];

const pairsOf = (names: readonly PolicyName[]) =>
  names.flatMap((first, index) => names.slice(0, index).map((second) => [first, second] as const));

const fieldOf = (size: number, first: number) =>
  Array.from({ length: size }, (_, place) => CROWD[(first + place) % CROWD.length]!);

/** Mostly sound play at the usual depth, with enough of the rest that the weights suit other tables too. */
export const PAIRINGS: readonly Pairing[] = [
  ...pairsOf(STRONG).map((sides) => ({ sides, field: [], depth: 50, deals: 20_000 })),
  ...STRONG.flatMap((strong) =>
    WEAK.map((weak) => ({ sides: [strong, weak] as const, field: [], depth: 50, deals: 1000 })),
  ),
  ...[15, 100, 250].flatMap((depth) =>
    pairsOf(QUICK).map((sides) => ({ sides, field: [], depth, deals: 3000 })),
  ),
  ...[3, 6, 9].flatMap((seats) =>
    pairsOf(QUICK).map((sides, index) => ({
      sides,
      field: fieldOf(seats - 1, index),
      depth: 50,
      deals: 3000,
    })),
  ),
];
