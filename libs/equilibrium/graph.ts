/** A game of two players and zero sum, in which cards decide only who wins a showdown. */
export type Player = 0 | 1;

interface Place {
  readonly street: number;
  /** By player. */
  readonly committed: readonly [number, number];
}

export interface Decision extends Place {
  readonly kind: 'decision';
  readonly actor: Player;
  /** A fold, where there is one, comes first. */
  readonly children: readonly GraphNode[];
}

/** Chance that has nothing to do with the cards. With one child it only marks a place whose value is wanted. */
export interface Chance extends Place {
  readonly kind: 'chance';
  readonly children: readonly GraphNode[];
  readonly chances: readonly number[];
}

export interface End extends Place {
  readonly kind: 'end';
  /** Null at a showdown. */
  readonly folder: Player | null;
}

/** A point in the betting. Several lines of play may lead to one node, and the players then cannot tell them apart. */
export type GraphNode = Decision | Chance | End;

export const isFold = (node: GraphNode): boolean => node.kind === 'end' && node.folder !== null;

/** What player 0 wins. `sign` is 1 if its cards are the better, -1 if they are the worse and 0 for a tie. */
export function payoffAt({ folder, committed }: End, sign: number): number {
  if (folder === null) return sign * Math.min(...committed);
  return folder === 0 ? -committed[0] : committed[1];
}

/** Every node once, with parents before their children and the ends last. */
export function nodesInOrder(root: GraphNode): GraphNode[] {
  const seen = new Set<GraphNode>();
  const inner: GraphNode[] = [];
  const ends: GraphNode[] = [];
  const visit = (node: GraphNode): void => {
    if (seen.has(node)) return;
    seen.add(node);
    if (node.kind === 'end') return void ends.push(node);
    node.children.toReversed().forEach(visit);
    inner.push(node);
  };
  visit(root);
  return inner.reverse().concat(ends);
}
