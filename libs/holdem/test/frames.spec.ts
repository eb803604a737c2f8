import { framesOfRecord, Table } from '../index.js';
import { forAwkwardMatches, play, step, tableWith } from './tables.js';

const cards = { holeCards: 'AsKd 7c2d QsQd', board: 'Ts7hJh3c4d' };
const allInOnTheFlop = () => play(tableWith([100, 100, 100], cards), 'call, fold, check, allin, call');
const faceUp = (frame) => frame.holeCardsBySeat.flatMap((hand) => hand ?? []).join('');

describe('frames', () => {
  it('tell a hand event by event, with cards turned over before the board runs out', () => {
    const story = framesOfRecord(allInOnTheFlop()).map((frame) => [
      frame.event.type,
      frame.toAct,
      frame.pot,
      frame.board.length,
      faceUp(frame),
    ]);
    expect(story).toEqual([
      ['deal', 0, 30, 0, ''],
      ['action', 1, 50, 0, ''],
      ['action', 2, 50, 0, ''],
      ['action', null, 50, 0, ''],
      ['board', 2, 50, 3, ''],
      ['action', 0, 130, 3, ''],
      ['action', null, 210, 3, ''],
      ['showdown', null, 210, 3, 'AsKdQsQd'],
      ['board', null, 210, 4, 'AsKdQsQd'],
      ['board', null, 210, 5, 'AsKdQsQd'],
      ['result', null, 0, 5, 'AsKdQsQd'],
    ]);
  });

  it('end with who won what', () => {
    expect(framesOfRecord(allInOnTheFlop()).at(-1)).toMatchObject({
      event: { won: [0, 0, 210], shown: ['high-card', null, 'pair'] },
      players: [{ stack: 0 }, { stack: 90 }, { stack: 210 }],
    });
  });

  it('show every hand throughout with open cards', () => {
    const frames = [
      ...framesOfRecord(allInOnTheFlop(), { openCards: true }),
      ...tableWith([100, 100, 100], cards).frames({ openCards: true }),
    ];
    expect(new Set(frames.map(faceUp))).toEqual(new Set(['AsKd7c2dQsQd']));
  });

  it('of a hand in progress end at the live table, and stay as they are when it goes on', () => {
    forAwkwardMatches((config) => {
      const table = Table.open(config);
      let earlier = [];
      let record = null;
      while (!record) {
        const frames = table.frames();
        expect(JSON.stringify(frames.slice(0, earlier.length))).toBe(JSON.stringify(earlier));
        const { actions, ...live } = table.spectatorView().currentHand;
        expect(frames.at(-1)).toMatchObject(live);
        expect(frames.filter(({ event }) => event.type === 'action')).toHaveLength(actions.length);
        earlier = frames;
        record = step(table);
      }
      expect(framesOfRecord(record).slice(0, earlier.length)).toEqual(earlier);
    });
  });
});
