import { splitCards } from '#libs/holdem';
import { boardTexture } from '../context/board-texture.js';
import { draws } from '../context/draws.js';
import { handClass } from '../context/hand-class.js';
import { positionOf } from '../context/position.js';
import { skillContext } from '../context/skill-context.js';
import { playAtRandom, tableOf, viewAfter } from './spots.js';

describe('the context of llm-poker-skill', () => {
  it.each([
    ['KsAs', '', 'AKs: suited, broadway, connected'],
    ['7c7d', '', '77: pocket pair'],
    ['AsKd', 'Kh7c2d', 'top pair, A kicker'],
    ['7s6s', 'Kh7c2d', 'second pair, 6 kicker'],
    ['AsAd', 'Kh7c2d', 'overpair'],
    ['9s9d', 'Kh7c2d', "pocket pair below 1 of the board's ranks"],
    ['7s7d', 'Kh7c2d', 'set'],
    ['As7d', 'Kh7c7h', 'trips'],
    ['Ks7d', 'Kh7c2d', 'two pair'],
    ['KsQd', 'Kh7c7h', 'top pair, Q kicker, on a paired board'],
    ['AsQd', 'Kh7c7h', 'pair on the board, A high in hand'],
    ['AsAd', 'KhKc7h7c2d', "two pair, above the board's own"],
    ['AsQd', 'Kh7c2d', 'no pair, A high'],
    ['2s2d', 'AhKcQdJsTs', 'straight, playing the board'],
    ['Ah2h', 'Kh7h3h', 'flush'],
  ])('calls %s on %j: %s', (hole, board, name) => {
    expect(handClass(splitCards(hole), splitCards(board))).toBe(name);
  });

  it.each([
    ['AhQh', 'Jh7h2c', ['nut flush draw (9 outs)', 'two overcards']],
    ['Kh3h', 'Ah7h8c', ['nut flush draw (9 outs)']],
    ['9h8h', 'Th7h2c', ['flush draw (9 outs)', 'two-way straight draw (8 outs)']],
    ['As2d', '3h4cKs', ['gutshot straight draw (4 outs)']],
    ['Js7s', '9sTc2h', ['backdoor flush draw', 'gutshot straight draw (4 outs)']],
    ['2c2d', '9h8h7h6h', []],
    ['9h8h', 'Th7h2cKdAs', []],
  ])('finds the draws of %s on %s', (hole, board, found) => {
    expect(draws(splitCards(hole), splitCards(board))).toEqual(found);
  });

  it.each([
    ['Kh7c2d', 'K high, unpaired, rainbow'],
    ['Jh9h8c', 'J high, unpaired, flush draw possible, straight possible'],
    ['AhAc5h2h', 'A high, pair on board, flush possible, straight possible'],
    ['KhKc8h8d2s', 'K high, two pair on board'],
  ])('describes the board %s', (board, texture) => {
    expect(boardTexture(splitCards(board)).join(', ')).toBe(texture);
  });

  it.each([
    [2, 'button, big blind'],
    [3, 'button, small blind, big blind'],
    [
      9,
      'button, small blind, big blind, under the gun, under the gun +1, under the gun +2, lojack, hijack, cutoff',
    ],
  ])('names the positions of %i seats', (seats, names) => {
    const view = viewAfter('', { seats });
    expect(view.players.map(({ seat }) => positionOf(seat, view)).join(', ')).toBe(names);
  });

  it('works out the line, odds and sizes against a bet', () => {
    expect(skillContext(viewAfter('raise 60, call, bet 60'))).toMatchObject({
      position: 'button',
      actsLastAfterFlop: true,
      actionLine: ['preflop: you raise to 60, big blind call 40', 'flop: big blind bet 60'],
      effectiveStack: 940,
      stackToPotRatio: 5.22,
      toCall: 60,
      equityNeededToCall: 0.25,
      sensibleSizes: [{ amount: 140 }, { amount: 220 }, { size: 'the pot', amount: 300 }],
    });
  });

  it('leaves out of the odds what a short stack cannot win', () => {
    const view = viewAfter('allin', { scenario: { stacks: [1000, 100] } });
    expect(skillContext(view)).toMatchObject({ toCall: 80, equityNeededToCall: 0.4, sensibleSizes: [] });
  });

  it('sizes raises before the flop by callers and position', () => {
    const sizeAfter = (moves) => skillContext(viewAfter(moves, { seats: 3 })).sensibleSizes[0].amount;
    expect(['', 'call', 'raise 50', 'raise 50, call'].map(sizeAfter)).toEqual([50, 70, 200, 250]);
  });

  it('offers only legal sizes and finite numbers, at any stacks', () => {
    const scenario = { stacks: [15, 45, 130, 400, 1000, 5000] };
    const table = tableOf(6, { scenario, ante: 5, startingStack: 90, maxHands: 300, rebuyOnBust: true });
    for (const view of playAtRandom(table).flatMap(({ views }) => views)) {
      const context = skillContext(view);
      const { min, max } = view.legalActions.find((legal) => 'min' in legal) ?? {};
      expect(context.sensibleSizes.filter(({ amount }) => !(amount >= min && amount <= max))).toEqual([]);
      expect(JSON.stringify(context)).not.toMatch(/null|undefined/);
    }
  });
});
