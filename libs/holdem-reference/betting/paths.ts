import type { GraphNode } from '#libs/equilibrium';
import type { Book } from '../book.js';
import type { Turn } from './tree.js';

/** One way to read the real betting of a street as betting in the trained game. */
export interface Path {
  /** Null once the trained game has no decision left on this street. */
  readonly turn: Turn | null;
  /** Of the latest turn on it. */
  readonly aggressors: string;
  /** How well it fits the pot and the other player's sizes. */
  readonly weight: number;
  /** The reference's own choices on it. */
  readonly choices: readonly { readonly turn: Turn; readonly child: number }[];
}

/** A reading with less than this share is left to its neighbour. */
const LEAST_SHARE = 0.05;

export function startPath(turn: Turn, weight: number): Path {
  return { turn, aggressors: turn.aggressors, weight, choices: [] };
}

export function follow(path: Path, child: number, share: number, isOwnChoice: boolean): Path {
  const from = path.turn!;
  const next = from.children[child]!;
  const turn = next.kind === 'decision' ? (next as Turn) : null;
  return {
    turn,
    aggressors: (turn ?? from).aggressors,
    weight: path.weight * share,
    choices: isOwnChoice ? [...path.choices, { turn: from, child }] : path.choices,
  };
}

/** Its weight, once it is known that the reference made those choices with this bucket. */
export function weightWith(book: Book, { weight, choices }: Path, bucket: number): number {
  let product = weight;
  for (const { turn, child } of choices) product *= book.chanceOf(turn, bucket, child);
  return product;
}

/**
 * Reads the other player's raise, as a share of the pot after a call, as the sizes on either side of it. A check or a
 * call is a size of 0. The shares are the pseudo-harmonic mapping of Ganzfried and Sandholm (2013).
 */
export function readRaise(path: Path, size: number): Path[] {
  const { turn } = path;
  if (!turn) return [path];
  const call = turn.steps.indexOf('call');
  const sizeOf = (child: number) => (child === call ? 0 : raiseOver(turn, turn.children[child]!));
  let above = call;
  while (above < turn.steps.length - 1 && sizeOf(above) < size) above++;
  if (sizeOf(above) <= size) return [follow(path, above, 1, false)];

  const [low, high] = [sizeOf(above - 1), sizeOf(above)];
  const lowShare = ((high - size) * (1 + low)) / ((high - low) * (1 + size));
  if (lowShare < LEAST_SHARE) return [follow(path, above, 1, false)];
  if (lowShare > 1 - LEAST_SHARE) return [follow(path, above - 1, 1, false)];
  return [follow(path, above - 1, lowShare, false), follow(path, above, 1 - lowShare, false)];
}

function raiseOver(before: GraphNode, after: GraphNode): number {
  const bet = Math.max(...before.committed);
  return (Math.max(...after.committed) - bet) / (2 * bet);
}
