import { setImmediate } from 'node:timers/promises';
import { Turnstile } from '../../../src/poker/auto-run/turnstile.js';

it('waiters take turns, and other work runs between any two of them', async () => {
  const turnstile = new Turnstile();
  let order = '';
  const work = async (name, steps, wait) => {
    for (let step = 0; step < steps; step++) {
      await wait();
      order += name;
    }
  };
  await Promise.all([
    work('.', 6, () => setImmediate()),
    ...['a', 'b', 'c'].map((name) => work(name, 2, () => turnstile.pass())),
  ]);
  expect(order.replaceAll('.', '')).toBe('abcabc');
  expect(order).not.toMatch(/\w\w/);
});
