import { run, valueOf } from '../../players/test/code-seat.js';
import { SHORT_CLOCK } from '../../sandbox/test/sandboxes.js';

describe('the poker tools', () => {
  it('estimate the known equities of aces, and give 1 for an unbeatable hand', async () => {
    expect(await valueOf('tools.equity(["As", "Ad"])')).toBeCloseTo(0.852, 1);
    expect(await valueOf('tools.equity(["As", "Ad"], [], 8)')).toBeCloseTo(0.346, 1);
    expect(await valueOf('tools.equity(["As", "Ks"], ["Qs", "Js", "Ts"], 3)')).toBe(1);
  });

  it("give one estimate for a decision's key, before and after a model call", async () => {
    const equity = 'tools.equity(view.holeCards, view.board, 2)';
    const askModel = async () => ({ text: '' });
    const [before, , after] = await valueOf(`[${equity}, await tools.llm("a"), ${equity}]`, { askModel });
    expect([after, await valueOf(equity)]).toEqual([before, before]);
    expect(await valueOf(equity, { key: 1 })).not.toBe(before);
  });

  it('rank hands so that they can be compared', async () => {
    const [kings, aces] = await valueOf(
      '[["Ks", "Kh"], ["As", "Ah"]].map((two) => tools.handRank([...two, ...view.board]))',
    );
    expect([kings.category, aces.category]).toEqual(['pair', 'pair']);
    expect(aces.strength).toBeGreaterThan(kings.strength);
  });

  it.each([
    ['equity("AsKd")', 'two cards'],
    ['equity(["As", "10d"])', 'such as As'],
    ['equity(["As", "Ts"], view.board)', 'Ts appears twice'],
    ['equity(view.holeCards, ["2c"])', '0, 3, 4 or 5'],
    ['equity(view.holeCards, [], 1e9)', '1 to 8'],
    ['equity(view.holeCards, [], [{}])', '1 to 8'],
    ['handRank()', '1 to 7'],
    ['handRank(Array(1e5).fill("As"))', '1 to 7'],
    ['handRank([5])', 'such as As'],
  ])('explain what is wrong with %s, on its line', async (call, reason) => {
    const { fault } = await run(`\ntools.${call}`);
    expect(fault).toEqual({ kind: 'error', message: expect.stringContaining(reason), line: 2 });
  });

  it("run on the decision's clock", async () => {
    const { fault } = await run('for (;;) tools.equity(view.holeCards, [], 8)', { limits: SHORT_CLOCK });
    expect(fault.kind).toBe('timeout');
  });
});
