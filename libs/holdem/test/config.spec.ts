import { faultInConfig, MAX_CHIPS, MAX_HANDS, Table } from '../index.js';
import { configFor, play, playOut } from './tables.js';

describe('a config', () => {
  it.each([
    [{ names: ['a'] }, 'invalid_player_count', '2 to 9'],
    [{ names: Array(10).fill('a') }, 'invalid_player_count', '2 to 9'],
    [{ startingStack: MAX_CHIPS + 1 }, 'invalid_stakes', 'startingStack'],
    [{ smallBlind: 21 }, 'invalid_stakes', 'smallBlind (21)'],
    [{ bigBlind: 20.5 }, 'invalid_stakes', 'bigBlind'],
    [{ ante: -1 }, 'invalid_stakes', 'ante'],
    [{ maxHands: MAX_HANDS + 1 }, 'invalid_stakes', 'maxHands'],
    [{ maxHands: 0, rebuyOnBust: true }, 'invalid_stakes', 'rebuyOnBust'],
    [{ blindIncrease: { everyHands: 5, factor: 1 } }, 'invalid_stakes', 'factor'],
    [{ blindIncrease: { everyHands: 0, factor: 2 } }, 'invalid_stakes', 'everyHands'],
    [{ scenario: { stacks: [100] } }, 'invalid_scenario', '2 stacks'],
    [{ scenario: { stacks: [100, 0] } }, 'invalid_scenario', 'stacks[1]'],
    [{ scenario: { button: 2 } }, 'invalid_scenario', 'button'],
    [{ scenario: { holeCards: [['As']] } }, 'invalid_scenario', 'holeCards'],
    [{ scenario: { holeCards: ['As', 'Kd'] } }, 'invalid_scenario', 'holeCards'],
    [{ scenario: { holeCards: [null, null, null] } }, 'invalid_scenario', 'holeCards'],
    [{ scenario: { board: ['2c', '3c', '4c', '5c', '6c', '7c'] } }, 'invalid_scenario', 'board'],
    [{ scenario: { board: ['10c'] } }, 'invalid_card', 'such as As'],
    [{ scenario: { board: [['As']] } }, 'invalid_card', 'such as As'],
    [{ scenario: { holeCards: [['As', 'Kd']], board: ['Kd'] } }, 'duplicate_card', 'Kd'],
  ])('with %j is refused as %s', (options, code, cause) => {
    const config = configFor(2, options);
    expect(faultInConfig(config)).toEqual({ code, message: expect.stringContaining(cause) });
    expect(() => Table.open(config)).toThrow(cause);
  });

  it('has what its scenario leaves out dealt around what it fixes', () => {
    const scenario = { holeCards: [null, ['As', 'Ad']], board: ['Ah', 'Ac'] };
    for (let seed = 0; seed < 50; seed++) {
      const table = Table.open(configFor(9, { seed: `${seed}`, scenario }));
      const { players, board } = play(table, `allin${', call'.repeat(8)}`);
      expect([players[1].holeCards, board.slice(0, 2)]).toEqual([
        ['As', 'Ad'],
        ['Ah', 'Ac'],
      ]);
      expect(new Set([...board, ...players.flatMap(({ holeCards }) => holeCards)]).size).toBe(23);
    }
  });

  it('has its scenario fix the first hand only', () => {
    const secondHand = (scenario) =>
      playOut(Table.open(configFor(2, { maxHands: 2, resetStacks: true, scenario })))[1];
    expect(secondHand({ holeCards: [['As', 'Ad']], board: ['Ah'] })).toEqual(secondHand(undefined));
  });
});
