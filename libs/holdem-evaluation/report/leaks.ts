import { BOARD_CARDS, type Card, decodeHands } from '#libs/holdem';
import type { Situation } from '#libs/holdem-reference';
import { estimateOf, noMoments } from '#libs/statistics';
import { type LeakTally, situationOf } from '../score/leaks.js';
import type { Tally } from '../score/tally.js';
import { figuresOf } from './figures.js';
import { storyOf } from './story.js';

const LEAKS_SHOWN = 10;
/** With fewer, an interval rests on too little. */
const FEWEST_DECISIONS = 5;

/** A situation in which the candidate does worse than the reference would with the same cards. */
export interface Leak extends Situation {
  /** The same in words. */
  readonly description: string;
  readonly decisions: number;
  /** Its part in the candidate's score against the reference. */
  readonly bbPer100: number;
  readonly ci95: [number, number];
  /** How often the reference makes each kind of move in those decisions. A check counts as a call. */
  readonly reference: { readonly fold: number; readonly call: number; readonly raise: number };
  /** The decision that lost most. */
  readonly example: {
    readonly deal: number;
    readonly holeCards: readonly Card[];
    readonly board: readonly Card[];
    readonly story: string;
  };
}

/** Those whose whole interval is a loss, from the one that surely costs most. */
export function leaksOf(tallies: readonly Tally[]): Leak[] {
  const keys = new Set(tallies.flatMap(({ leaks }) => Object.keys(leaks!)));
  return [...keys]
    .sort()
    .flatMap((key) => leakAt(key, tallies))
    .sort((one, other) => one.ci95[1] - other.ci95[1])
    .slice(0, LEAKS_SHOWN);
}

function leakAt(key: string, tallies: readonly Tally[]): Leak[] {
  const figures = figuresOf(
    estimateOf(tallies.map(({ deals, leaks }) => ({ count: deals, moments: leaks![key] ?? noMoments() }))),
  );
  const parts = tallies.flatMap(({ leaks }) => leaks![key] ?? []);
  const sumOf = (figureOf: (part: LeakTally) => number) =>
    parts.reduce((sum, part) => sum + figureOf(part), 0);
  const decisions = sumOf((part) => part.decisions);
  if (decisions < FEWEST_DECISIONS || figures.ci95[1] >= 0) return [];

  const situation = situationOf(key);
  const shareOf = (move: number) =>
    Math.round((100 * sumOf(({ advice }) => advice[move]!)) / decisions) / 100;
  const worst = parts
    .flatMap((part) => part.worst ?? [])
    .reduce((most, each) => (each.gain < most.gain ? each : most));
  const hand = decodeHands(worst.hand, ['', ''])[0]!;
  return [
    {
      ...situation,
      description: describe(situation),
      decisions,
      ...figures,
      reference: { fold: shareOf(0), call: shareOf(1), raise: shareOf(2) },
      example: {
        deal: worst.deal,
        holeCards: hand.players[worst.seat]!.holeCards!,
        board: hand.board.slice(0, BOARD_CARDS[situation.street]),
        story: storyOf(hand, worst.seat),
      },
    },
  ];
}

function describe({ street, facing, hand, action }: Situation): string {
  const faced = { nothing: '', bet: street === 'preflop' ? ' a raise' : ' a bet', 'all-in': ' an all-in' }[
    facing
  ];
  const deed = {
    fold: facing === 'nothing' ? 'Folds' : `Folds to${faced}`,
    check: 'Checks',
    call: facing === 'nothing' ? 'Limps' : `Calls${faced}`,
    raise: facing === 'nothing' && street !== 'preflop' ? 'Bets' : `Raises${faced}`,
    'all-in': facing === 'nothing' ? 'Goes all-in' : `Goes all-in over${faced}`,
  }[action];
  const cards = hand === 'draw' ? 'a draw' : `a ${hand} hand`;
  return `${deed} with ${cards} ${street === 'preflop' ? 'before the flop' : `on the ${street}`}`;
}
