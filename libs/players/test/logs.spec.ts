import { agentThat, CALL } from '../../sandbox/test/sandboxes.js';
import { decide, run, seatOf } from './code-seat.js';

describe("an agent's log", () => {
  it('shows values as their author would read them', async () => {
    const { logs } = await run(`
      const loop = {}; loop.loop = loop;
      console.log('pot', view.pot, view.holeCards, undefined, null);
      console.error(new RangeError('no'), new Map([[1, 2n]]), loop);
      console.warn('\\0\\ud800')`);
    expect(logs).toEqual([
      'pot 160 ["As","Kd"] undefined null',
      'RangeError: no [[1,"2"]] [object that JSON cannot show]',
      '\uFFFD\uFFFD',
    ]);
  });

  it('takes every method of the console standard', async () => {
    const quiet = 'clear count countReset group groupCollapsed groupEnd time timeEnd timeLog'.split(' ');
    const { logs, action } = await run(`
      ${quiet.map((name) => `console.${name}('a');`).join('')}
      console.assert(true, 'holds'); console.assert(0, 'pot', view.pot); console.dirxml(1)`);
    expect([logs, action]).toEqual([['Assertion failed: pot 160', '1'], CALL]);
  });

  it('is capped in lines for the match and in length for a line, at no cost to the decision', async () => {
    const limits = { logMaxLines: 3, logMaxLineLength: 4 };
    const first = await run('console.log("abcdef"); console.log("g")', { limits });
    const second = await run('for (let i = 0; i < 1e5; i++) console.log(i)', { limits, state: first.state });
    expect([first.logs, second.logs, second.action]).toEqual([['abcd', 'g'], ['0'], CALL]);
    expect((await run('console.log(1)', { limits: { logMaxLines: 0 } })).logs).toEqual([]);
  });

  it("opens with the top level's lines, once for each seat", async () => {
    const source = `console.log('loaded'); ${agentThat('console.log("asked")')}`;
    const seat = seatOf(source);
    expect((await seat.decide()).logs).toEqual(['loaded', 'asked']);
    expect((await seat.decide()).logs).toEqual(['asked']);
    expect((await decide(source)).logs).toEqual(['loaded', 'asked']);
    expect((await decide('console.log("loading"); null.x')).logs).toEqual(['loading']);
  });
});
