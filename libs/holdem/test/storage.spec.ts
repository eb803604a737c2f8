import { decodeHands, encodeHands, Table } from '../index.js';
import { configFor, finalStacks, forAwkwardMatches, play, playOut, step, tableWith } from './tables.js';

const stored = (table) => Table.restore(table.config, JSON.parse(JSON.stringify(table.snapshot())));

describe('a snapshot', () => {
  it('restored at every step gives the match that is played straight through', () => {
    forAwkwardMatches((config) => {
      const straight = Table.open(config);
      let stepped = Table.open(config);
      while (straight.status === 'running') {
        const afterStep = (table) => JSON.stringify([step(table), table.spectatorView(), table.seatView(1)]);
        stepped = stored(stepped);
        expect(afterStep(stepped)).toBe(afterStep(straight));
      }
      expect(stored(stepped).seatView(0)).toEqual(straight.seatView(0));
    });
  });

  it('is no larger after 10,000 hands', () => {
    const table = Table.open(configFor(2, { maxHands: 0 }));
    while (table.handsPlayed < 10_000) play(table, 'fold');
    expect(JSON.stringify(table.snapshot()).length).toBeLessThan(250);
  });

  it('of the first release still opens', () => {
    const snapshot = {
      rulesVersion: 1,
      buyIns: [1000, 1000],
      blindGrowth: 1.5,
      hand: [2, 1, 15, 30, 0, [990, 1010], ['AsAd', '7c2d'], 'Kh9s4c3dJh', [60, -1, 0]],
      previousHand: [1, 0, 10, 20, 0, [1000, 1000], ['2c3c', '4d5d'], '6h7h8h9hTh', [-2]],
    };
    const table = Table.restore(configFor(2), snapshot);
    expect(table.seatView(1)).toMatchObject({
      toAct: 1,
      pot: 120,
      board: ['Kh', '9s', '4c'],
      holeCards: ['7c', '2d'],
    });
    expect(table.snapshot()).toEqual(snapshot);
  });
});

describe('a slice of hands', () => {
  const slice =
    '{"rulesVersion":1,"hands":[[1,0,10,20,1,[100,200,300],["AsAd","7c2d","QsQd"],"Kh9s4c3dJh",[50,-2,-1,0,49,-1]]]}';

  it('keeps the format of the first release', () => {
    const table = tableWith([100, 200, 300], { ante: 1, holeCards: 'AsAd 7c2d QsQd', board: 'Kh9s4c3dJh' });
    expect(encodeHands([play(table, 'raise 50, fold, call, check, allin, call')])).toBe(slice);
    expect(decodeHands(slice, ['a', 'b', 'c']).map(finalStacks)).toEqual([[211, 189, 200]]);
  });

  it('gives back the records that went in, or any run of them', () => {
    forAwkwardMatches((config) => {
      const records = playOut(Table.open(config));
      expect(decodeHands(encodeHands(records), config.names)).toEqual(records);
      expect(decodeHands(encodeHands(records), config.names, 1, 3)).toEqual(records.slice(1, 3));
    });
  });

  it('with an illegal move is refused, not misread', () => {
    expect(() => decodeHands(slice.replace('[50,', '[30,'), ['a', 'b', 'c'])).toThrow(
      'hand 1 breaks the rules',
    );
  });
});
