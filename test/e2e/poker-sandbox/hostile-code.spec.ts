import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { agentThat, CALLER, playMatch, printed, startMatch } from './driver.js';

const arena = useSharedArena();

/** Misbehaves in the first hand alone, where it has the button and so folds at once. */
const inFirstHand = (body) => ({ source: agentThat(`if (view.handNumber === 1) { ${body} }`) });
const actionsOfSeatZero = ({ actions }) =>
  actions.filter(({ seat }) => seat === 0).map(({ action }) => action);

describe('submitted code loses only its own decision', () => {
  it.each([
    ['loops for ever', 'for (;;);', 'timeout'],
    ['hangs inside a built-in', 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)', 'timeout'],
    ['eats memory', 'const kept = []; for (;;) kept.push(new ArrayBuffer(1e6))', 'memory'],
    ['recurses without end', '(function down() { down(); })()', 'stack'],
    ['never settles', 'await new Promise(() => {})', 'unsettled'],
    ['throws what a database refuses', 'throw new Error("\\0\\ud800")', 'error'],
    ['returns nonsense', 'return "all of it"', 'malformed'],
    ['raises by too little', 'return { action: "raise", amount: 21 }', 'illegal'],
    ['overfills its memory', 'tools.memory.all = "x".repeat(70000)', 'bad-memory'],
    ['reaches for the host', 'view.constructor.constructor("return process")().exit()', 'error'],
    ['asks a model where there is none', 'await tools.llm("Help")', 'llm'],
  ])('when it %s', async (_, body, kind) => {
    const agentLimits = { decideTimeoutMs: kind === 'timeout' ? 500 : 30_000 };
    const match = await playMatch(arena, [inFirstHand(body), { source: agentThat('') }], { agentLimits });

    const { hands } = await match.replay();
    expect(hands.map(actionsOfSeatZero)).toEqual([['fold'], ['check', 'check', 'check', 'check']]);
    const { faults, logs } = await match.logs(0);
    expect(faults).toEqual({ [kind]: 1 });
    expect(logs).toMatchObject([{ handNumber: 1, kind }]);
    expect((await match.logs(1)).faults).toEqual({});
  });

  it('and sits out after three timeouts in a row', async () => {
    const match = await playMatch(arena, [{ source: agentThat('for (;;);') }, { policy: 'minraise' }], {
      maxHands: 30,
      agentLimits: { decideTimeoutMs: 100 },
    });
    const { faults, sittingOut, logs } = await match.logs(0);
    expect({ faults, sittingOut }).toEqual({ faults: { timeout: 3, 'sat-out': 27 }, sittingOut: true });
    expect(logs).toHaveLength(3 + 20);
  });

  it('and its flood of a log is cut to the limits of the match', async () => {
    const source = agentThat(
      'for (let line = 0; line < 20000; line++) console.log("\\0" + line, "x".repeat(99))',
    );
    const agentLimits = { logMaxLines: 3, logMaxLineLength: 5, decideTimeoutMs: 30_000 };
    const report = await (await playMatch(arena, [{ source }, CALLER], { agentLimits })).logs(0);
    expect(printed(report)).toEqual(['\uFFFD0 xx', '\uFFFD1 xx', '\uFFFD2 xx']);
    expect(report.faults).toEqual({});
  });

  it('while the API and other matches go on', async () => {
    const stuck = await startMatch(arena, [inFirstHand('for (;;);'), CALLER], {
      autoRun: false,
      maxHands: 1,
      agentLimits: { decideTimeoutMs: 8000 },
    });
    const advancing = stuck.auto();
    await eventually(async () => (await stuck.read()).advancing);
    await playMatch(arena, [{ source: agentThat('') }, CALLER], { maxHands: 1 });
    expect((await stuck.read()).handsPlayed).toBe(0);
    await stuck.abort();
    await advancing;
  });
});
