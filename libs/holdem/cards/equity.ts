import type { Random } from '#libs/seeded-random';
import { Board } from './board.js';
import { type Card, type CardCode, codeOf, rankOf, suitOf } from './card.js';
import { BOARD_SIZE } from './deal.js';
import { Stub } from './stub.js';

const DEFAULT_SAMPLES = 1000;

/** The share of the pot, from 0 to 1, that two cards win at showdown against random hands. An estimate. */
export function equityAgainstRandom(
  holeCards: readonly Card[],
  boardCards: readonly Card[],
  opponents: number,
  random: Random,
  samples = DEFAULT_SAMPLES,
): number {
  const own = holeCards.map(codeOf);
  const dealt = boardCards.map(codeOf);
  const stub = new Stub([...own, ...dealt]);
  const known = new Board(dealt);
  const board = new Board([]);
  let won = 0;
  for (let sample = 0; sample < samples; sample++) {
    board.runOut(known, BOARD_SIZE - dealt.length, stub, random);
    const strength = board.strengthWith(own[0]!, own[1]!);
    let winners = 1;
    for (let opponent = 0; opponent < opponents && winners > 0; opponent++) {
      const other = board.strengthWith(stub.draw(random), stub.draw(random));
      if (other > strength) winners = 0;
      else if (other === strength) winners++;
    }
    if (winners > 0) won += 1 / winners;
  }
  return won / samples;
}

/** The share of all other holdings that two cards beat on the board as it stands. A tie counts half. */
export function shareBeaten(holeCards: readonly Card[], boardCards: readonly Card[]): number {
  const own = holeCards.map(codeOf);
  const dealt = boardCards.map(codeOf);
  const { codes } = new Stub([...own, ...dealt]);
  const board = new Board(dealt);
  const strength = board.strengthWith(own[0]!, own[1]!);
  const score = (first: CardCode, second: CardCode) => {
    const other = board.strengthWith(first, second);
    return strength === other ? 0.5 : Number(strength > other);
  };
  const groups = groupAlike(codes, dealt);
  let beaten = 0;
  groups.forEach((group, index) => {
    if (group.length > 1) beaten += combinations(group.length, 2) * score(group[0]!, group[1]!);
    for (let other = 0; other < index; other++) {
      beaten += group.length * groups[other]!.length * score(group[0]!, groups[other]![0]!);
    }
  });
  return beaten / combinations(codes.length, 2);
}

/** Cards of one rank make the same hands with a board, unless their suit can make a flush. `codes` are in order. */
function groupAlike(codes: readonly CardCode[], board: readonly CardCode[]): CardCode[][] {
  const suits = board.map(suitOf);
  const flushSuit = suits.find((suit) => suits.filter((other) => other === suit).length >= 3);
  const groups: CardCode[][] = [];
  let plain: CardCode[] | undefined;
  for (const code of codes) {
    if (suitOf(code) === flushSuit) groups.push([code]);
    else if (plain && rankOf(plain[0]!) === rankOf(code)) plain.push(code);
    else groups.push((plain = [code]));
  }
  return groups;
}

export interface Sampling {
  readonly random: Random;
  readonly samples: number;
  /** Cards known to be out of the deck, such as folded hands. */
  readonly deadCards?: readonly Card[];
}

/**
 * Each known hand's share of the pot. It is exact when there are no more ways to finish the board than
 * `samples` (990 from the flop heads-up, 1,712,304 before it), and otherwise an unbiased estimate.
 */
export function equitiesBetween(
  hands: readonly (readonly Card[])[],
  boardCards: readonly Card[],
  { random, samples, deadCards = [] }: Sampling,
): number[] {
  const codes = hands.map((hand) => hand.map(codeOf));
  const dealt = boardCards.map(codeOf);
  const stub = new Stub([...codes.flat(), ...dealt, ...deadCards.map(codeOf)]);
  const missing = BOARD_SIZE - dealt.length;
  const board = new Board(dealt);
  const won = hands.map(() => 0);
  const strengths = new Int32Array(hands.length);

  const showDown = () => {
    let best = 0;
    let winners = 0;
    for (let hand = 0; hand < codes.length; hand++) {
      const strength = (strengths[hand] = board.strengthWith(codes[hand]![0]!, codes[hand]![1]!));
      if (strength > best) winners = 0;
      if (strength >= best) {
        best = strength;
        winners++;
      }
    }
    for (let hand = 0; hand < codes.length; hand++) if (strengths[hand] === best) won[hand]! += 1 / winners;
  };

  const runOuts = combinations(stub.codes.length, missing);
  if (runOuts <= samples) {
    forEachRunOut(board, stub.codes, 0, missing, showDown);
  } else {
    const known = new Board(dealt);
    for (let sample = 0; sample < samples; sample++) {
      board.runOut(known, missing, stub, random);
      showDown();
    }
  }
  return won.map((share) => share / Math.min(runOuts, samples));
}

function combinations(from: number, chosen: number): number {
  return chosen === 0 ? 1 : (combinations(from - 1, chosen - 1) * from) / chosen;
}

function forEachRunOut(
  board: Board,
  stub: CardCode[],
  start: number,
  missing: number,
  visit: () => void,
): void {
  if (missing === 0) {
    visit();
    return;
  }
  for (let index = start; index < stub.length; index++) {
    board.toggle(stub[index]!);
    forEachRunOut(board, stub, index + 1, missing - 1, visit);
    board.toggle(stub[index]!);
  }
}
