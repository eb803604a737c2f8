import type { PlayedRound, Result } from '#libs/game';
import type { HandRecord } from '#libs/holdem';
import { Seed } from '#libs/seeded-random';
import { CANDIDATE } from '../plan.js';
import { bigBlindsWon, compareHands, type Luck } from './comparison.js';
import { addLeaks } from './leaks.js';
import { DealLuck } from './luck.js';
import { referenceIn, ReferenceLuck } from './reference-luck.js';
import { addDeal, emptyTally, leadIn, type Tally } from './tally.js';

/** How a poker episode ends. */
export interface Hands extends Result {
  readonly hands: readonly HandRecord[];
}

/** Calls `score` with each deal's number and its hands, by seating. The first `ranked` players are not the field. */
function eachDeal<Score>(
  { setup, results, seatings, known }: PlayedRound<Hands>,
  ranked: number,
  score: (deal: number, hands: HandRecord[], luck: Luck) => Score,
): Score[] {
  const luckSeed = Seed.from(setup.seed).derive('evaluation/luck');
  const reference = referenceIn(known, ranked);
  return Array.from({ length: setup.count }, (_, index) => {
    const deal = setup.first + index;
    const hands = results.map((result) => result.hands[index]!);
    const randomFor = (stream: number) => luckSeed.stream(deal, stream);
    const luck = reference
      ? new ReferenceLuck(reference, hands, seatings, randomFor)
      : new DealLuck(randomFor);
    return score(deal, hands, luck);
  });
}

/** Compares players 0 and 1. The differences are in big blinds per 100 hands. */
export function tallyRound(round: PlayedRound<Hands>): { tally: Tally; differences: number[] } {
  const { setup, seatings, known } = round;
  const tally = emptyTally(setup.seats);
  const candidateFacesReference = (referenceIn(known, 2)?.player ?? CANDIDATE) !== CANDIDATE;
  const differences = eachDeal(round, 2, (deal, hands, luck) => {
    const result = compareHands(hands, seatings, luck);
    addDeal(tally, deal, result);
    if (candidateFacesReference) {
      const own = hands.flatMap((hand, rotation) => {
        const seat = seatings[rotation]!.indexOf(CANDIDATE);
        return seat < 0
          ? []
          : [{ hand, seat, decisions: (luck as ReferenceLuck).scoredHand(hand).decisions() }];
      });
      addLeaks((tally.leaks ??= {}), deal, own);
    }
    return 100 * leadIn(result.differences, setup.seats);
  });
  return { tally, differences };
}

/** For a player alone against a field, or two who play each other. By player and deal, in big blinds per 100 hands. */
export function scoresWithoutLuck(round: PlayedRound<Hands>, ranked: number): number[][] {
  const { seatings } = round;
  if (ranked === 2) {
    const leads = eachDeal(
      round,
      ranked,
      (_, hands, luck) => 100 * leadIn(compareHands(hands, seatings, luck).differences, 2),
    );
    return [leads, leads.map((lead) => 0 - lead)];
  }
  const scores = eachDeal(round, ranked, (_, hands, luck) => {
    const won = hands.map((hand, index) => {
      const seat = seatings[index]!.indexOf(0);
      return bigBlindsWon(hand, seat) - luck.of(hand, seat, 'preflop');
    });
    return (100 * won.reduce((sum, each) => sum + each)) / won.length;
  });
  return [scores];
}
