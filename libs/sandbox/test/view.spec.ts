import fc from 'fast-check';
import { valueOf, VIEW } from './sandboxes.js';

const view = {
  seat: 0,
  lastHand: { board: ['2c'], players: [{ name: 'é"\n\u2028😀'.repeat(30) }] },
  ...VIEW,
};

describe('the view in the sandbox', () => {
  it.each([view, { ...view, lastHand: null }, VIEW])(
    'is the one that was given, in its order',
    async (view) => {
      expect(await valueOf('JSON.stringify({ ...Object.freeze(view) })', { view })).toBe(
        JSON.stringify(view),
      );
    },
  );

  it('can be changed like any object', async () => {
    const changes =
      '[view.lastHand.board.push("3c"), view.lastHand.board, (view.lastHand = 0, view.lastHand)]';
    expect(await valueOf(changes, { view })).toEqual([2, ['2c', '3c'], 0]);
  });

  it('carries any JSON there and back', async () => {
    const awkward = fc.constantFrom('\0', '\ud800', '😀', '\u2028', { ['__proto__']: 1 });
    await fc.assert(
      fc.asyncProperty(fc.record({ any: fc.jsonValue({ stringUnit: 'binary' }), awkward }), async (view) => {
        expect(JSON.stringify(await valueOf('view', { view }))).toBe(JSON.stringify(view));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
