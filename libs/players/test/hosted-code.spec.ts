import { poker } from '#libs/holdem-game';
import { evaluate } from '../../evaluation/test/evaluate.js';
import { agentThat, SHORT_CLOCK } from '../../sandbox/test/sandboxes.js';
import { NEW_CODE_STATE } from '../index.js';
import { run, seatOf, valueOf } from './code-seat.js';

describe("a seat's code", () => {
  const twiceLate = { ...NEW_CODE_STATE, timeoutsInARow: 2 };

  it('is told the game, and a random number that follows from the key', async () => {
    const [game, random] = await valueOf('[view.game, view.random]');
    expect([game, random >= 0 && random < 1]).toEqual(['poker', true]);
    expect(await valueOf('view.random')).toBe(random);
    expect(await valueOf('view.random', { key: 1 })).not.toBe(random);
  });

  it("plays the game's fallback after a fault", async () => {
    expect(await run('return { action: "check" }')).toMatchObject({
      action: { action: 'fold' },
      fault: { kind: 'illegal' },
    });
  });

  it('sits out after the third timeout in a row', async () => {
    const { state } = await run('for (;;);', { limits: SHORT_CLOCK, state: twiceLate });
    expect(await run('', { state })).toMatchObject({ fault: { kind: 'sat-out' }, runningMs: 0 });
  });

  it('is forgiven once it answers in time', async () => {
    expect((await run('', { state: twiceLate })).state.timeoutsInARow).toBe(0);
  });

  it('is not tried again once it has failed to load', async () => {
    const seat = seatOf('console.log("loading");\nnull.x');
    const fault = { kind: 'error', line: 2, whileLoading: true };
    expect([await seat.decide(), await seat.decide()]).toMatchObject([
      { fault, logs: ['loading'] },
      { fault, logs: [] },
    ]);
  });

  it('keeps its variables and memory for an episode, and shares them with no other episode or seat', async () => {
    const source = `let count = 0; ${agentThat(`
      tools.memory.count = (tools.memory.count ?? 0) + 1;
      if (++count === 1 || count === 100) console.log(count, tools.memory.count);
      return { action: 'fold' };`)}`;
    const { results } = await evaluate(poker, [{ source }, { source }], 500);
    const printed = results.flatMap(({ summary }) =>
      summary.conduct.flatMap(({ logs }) => logs.map(({ text }) => text)),
    );
    // Two rounds, each in two seatings of two seats.
    expect(printed.sort()).toEqual([...Array(8).fill('1 1'), ...Array(8).fill('100 100')]);
  });
});
