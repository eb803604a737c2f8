import { useSandbox, VIEW } from './built-sandbox.js';

const { valueOf } = useSandbox();
const view = { seat: 0, lastHand: { board: ['2c'], players: [{ name: 'é"\u2028😀' }] }, ...VIEW };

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

  it('is whole after a model call', async () => {
    const askModel = async () => ({ text: '' });
    expect(await valueOf('(await tools.llm("a"), view)', { view, askModel })).toEqual(view);
  });
});
