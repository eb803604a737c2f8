import type { PlayedRound, Result } from '#libs/game';
import type { HandRecord } from '#libs/holdem';
import { Seed } from '#libs/seeded-random';
import { bigBlindsWon, compareHands } from './comparison.js';
import { DealLuck, type StreetRandom } from './luck.js';
import { addDeal, emptyTally, leadIn, type Tally } from './tally.js';

/** How a poker episode ends. */
export interface Hands extends Result {
  readonly hands: readonly HandRecord[];
}

/** Calls `score` with each deal's number and its hands, by seating. */
function eachDeal<Score>(
  { setup, results }: PlayedRound<Hands>,
  score: (deal: number, hands: HandRecord[], randomFor: StreetRandom) => Score,
): Score[] {
  const luckSeed = Seed.from(setup.seed).derive('evaluation/luck');
  return Array.from({ length: setup.count }, (_, index) => {
    const deal = setup.first + index;
    const hands = results.map((result) => result.hands[index]!);
    return score(deal, hands, (street) => luckSeed.stream(deal, street));
  });
}

/** Compares players 0 and 1. The differences are in big blinds per 100 hands. */
export function tallyRound(round: PlayedRound<Hands>): { tally: Tally; differences: number[] } {
  const { seats } = round.setup;
  const tally = emptyTally(seats);
  const differences = eachDeal(round, (deal, hands, randomFor) => {
    const result = compareHands(hands, round.seatings, randomFor);
    addDeal(tally, deal, result);
    return 100 * leadIn(result.differences, seats);
  });
  return { tally, differences };
}

/** For a player alone against a field, or two who play each other. By player and deal, in big blinds per 100 hands. */
export function scoresWithoutLuck(round: PlayedRound<Hands>, ranked: number): number[][] {
  const { seatings } = round;
  if (ranked === 2) {
    const leads = eachDeal(
      round,
      (_, hands, randomFor) => 100 * leadIn(compareHands(hands, seatings, randomFor).differences, 2),
    );
    return [leads, leads.map((lead) => 0 - lead)];
  }
  const scores = eachDeal(round, (_, hands, randomFor) => {
    const luck = new DealLuck(randomFor);
    const won = hands.map((hand, index) => {
      const seat = seatings[index]!.indexOf(0);
      return bigBlindsWon(hand, seat) - luck.of(hand, seat, 'preflop');
    });
    return (100 * won.reduce((sum, each) => sum + each)) / won.length;
  });
  return [scores];
}
