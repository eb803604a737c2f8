import { execFileSync } from 'node:child_process';

// The engine is made in a process of its own, since it cannot be loaded under Jest.
const SCRIPT = `
  import { Engine } from './dist/libs/sandbox/thread/engine.js';
  const engine = await Engine.start();
  const host = { call() {}, isOver: () => false };
  const holdsSecret = () => Buffer.from(engine.memory.buffer).includes('AsKd-secret');
  engine.load(host, 'const kept = []; for (let i = 0; i < 9999; i++) kept.push("AsKd-secret".repeat(99))');
  const before = holdsSecret();
  engine.heap.restore(engine.blank);
  console.log(JSON.stringify([before, holdsSecret()]));`;

it("a restore wipes an agent's data from all of the engine's memory, freed or not", () => {
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT], { encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual([true, false]);
});
