import type { Deal } from '#libs/equilibrium';
import { Board, BOARD_CARDS, STREETS, Stub } from '#libs/holdem';
import type { Random } from '#libs/seeded-random';
import { Buckets } from '../cards/buckets.js';

export function* dealsFrom(random: Random, count: number): Generator<Deal> {
  const stub = new Stub([]);
  const draw = (cards: number) => Array.from({ length: cards }, () => stub.draw(random));
  for (let deal = 0; deal < count; deal++) {
    stub.putBack();
    const cards = draw(BOARD_CARDS.river);
    const holdings = [draw(2), draw(2)] as [number, number][];
    const board = new Board(cards);
    const [first, second] = holdings.map((holding) => board.strengthWith(...holding));
    yield {
      buckets: STREETS.flatMap((street) => {
        const buckets = new Buckets(cards.slice(0, BOARD_CARDS[street]));
        return holdings.map((holding) => buckets.of(...holding));
      }),
      sign: Math.sign(first! - second!),
      random,
    };
  }
}
