import { JavaScriptSandbox } from '../index.js';
import { agentThat, CALL, SHORT_CLOCK, termsWith, TURN } from './sandboxes.js';

it('a decision is charged its processor time, and not the time that its thread was held up', async () => {
  const holdUp = {
    parameters: [],
    use: () => ({ value: Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400) }),
  };
  const source = agentThat('tools.holdUp(); for (let step = 0; step < 5e4; step++);');
  const sandbox = new JavaScriptSandbox(source, { ...termsWith(), tools: { holdUp } });
  const { outcome, runningMs } = await sandbox.run({ ...TURN, runningMs: 2 * SHORT_CLOCK.decideTimeoutMs });
  expect(outcome.answer).toEqual(CALL);
  expect(runningMs).toBeLessThan(200);
});
