import { isDeepStrictEqual } from 'node:util';
import { playEpisode } from '#libs/game';
import { type HandRecord, STREETS } from '#libs/holdem';
import { poker } from '#libs/holdem-game';
import { Seed } from '#libs/seeded-random';
import { bigBlindsWon } from '../score/comparison.js';
import { DealLuck } from '../score/luck.js';
import { TERMS_PER_STREET } from '../score/payoffs.js';
import { LeastSquares } from './least-squares.js';
import type { Pairing } from './pairings.js';

const TERMS = (STREETS.length - 1) * TERMS_PER_STREET;

/** A chosen value: what a squared weight costs, as a share of the variance in chips. */
const PENALTY = 1e-5;

/** Seat 0 is the first side's in one hand, and the second side's in the other. */
type Duplicate = readonly [HandRecord, HandRecord];

const leadIn = ([first, second]: Duplicate) => bigBlindsWon(first, 0) - bigBlindsWon(second, 0);

/**
 * The weights, by street, that leave the least variance in the difference between two hands with the same cards. That
 * is what an evaluation scores, so no weight is spent on luck that duplicate play takes out anyway.
 */
export async function fitWeights(pairings: readonly Pairing[], seedText: string): Promise<number[][]> {
  const squares = new LeastSquares(TERMS);
  const allDeals = pairings.reduce((sum, { deals }) => sum + deals, 0);
  for (const [index, pairing] of pairings.entries()) {
    const seed = `${seedText} ${index}`;
    const duplicates = await playDifferently(pairing, seed);
    // Each pairing counts by its deals, so that wild players and deep stacks do not decide for all.
    const meanSquare = duplicates.reduce((sum, hands) => sum + leadIn(hands) ** 2, 0) / pairing.deals;
    const luckSeed = Seed.from(seed).derive('luck');
    duplicates.forEach((hands, deal) => {
      const { terms, target } = rowOf(hands, new DealLuck((street) => luckSeed.stream(deal, street)));
      squares.add(terms, target, 1 / (meanSquare * allDeals));
    });
  }
  const weights = squares.solve(PENALTY);
  return STREETS.slice(1).map((_, index) =>
    weights.slice(index * TERMS_PER_STREET, (index + 1) * TERMS_PER_STREET),
  );
}

/** Plays in rounds as an evaluation does, and keeps the deals whose two hands differ. */
async function playDifferently({ sides, field, depth, deals }: Pairing, seed: string): Promise<Duplicate[]> {
  const { defaultSettings, rulesVersion, scoring } = poker;
  const settings = { ...defaultSettings, startingStack: depth * defaultSettings.bigBlind };
  const duplicates: Duplicate[] = [];
  for (let first = 1; first <= deals; first += scoring.episodeLength) {
    const count = Math.min(scoring.episodeLength, deals - first + 1);
    const handsOf = async (side: 0 | 1) => {
      const names = [sides[side], ...(field.length > 0 ? field : [sides[1 - side]!])];
      const setup = { seed, rulesVersion, settings, seats: names.length, first, count };
      const players = names.map((name) => poker.policies[name]!());
      return (await playEpisode(poker, setup, players)).result.hands;
    };
    const [ones, others] = [await handsOf(0), await handsOf(1)];
    ones.forEach((one, deal) => {
      if (!isDeepStrictEqual(one.actions, others[deal]!.actions)) duplicates.push([one, others[deal]!]);
    });
  }
  return duplicates;
}

function rowOf(hands: Duplicate, luck: DealLuck): { terms: Float64Array; target: number } {
  const terms = new Float64Array(TERMS);
  let target = leadIn(hands);
  hands.forEach((hand, side) => {
    const sign = side === 0 ? 1 : -1;
    luck.eachStreet(hand, 0, 'preflop', (street, inPot, streetTerms) => {
      const start = (street - 1) * TERMS_PER_STREET;
      target -= sign * inPot;
      for (let term = 0; term < TERMS_PER_STREET; term++) terms[start + term]! += sign * streetTerms[term]!;
    });
  });
  return { terms, target };
}
