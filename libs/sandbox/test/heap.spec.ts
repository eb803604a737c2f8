import { Engine } from '../javascript/engine.js';

it("a restore wipes an agent's data from all of the engine's memory, freed or not", async () => {
  const engine = await Engine.borrow();
  const host = { call: () => undefined, isOver: () => false };
  const holdsSecret = () => Buffer.from(engine.memory.buffer).includes('AsKd-secret');
  engine.load(
    host,
    'const kept = []; for (let i = 0; i < 9999; i++) kept.push("AsKd-secret".repeat(99))',
    '{}',
  );
  expect(holdsSecret()).toBe(true);
  engine.heap.restore(engine.blank);
  expect(holdsSecret()).toBe(false);
});
