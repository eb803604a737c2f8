import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSharedArena } from '../../harness/use-arena.js';
import { ROOT, runExample } from '../examples/run-example.js';

const arena = useSharedArena();

test('the types of the client are those of the server (if not: npm run generate:client)', async () => {
  // Jest cannot load the generator's own dependencies.
  const generator = ['--import', 'tsx', 'test/e2e/client/generate.ts', arena.url];
  const { status, stdout } = await runExample(process.execPath, generator);
  const committed = readFileSync(join(ROOT, 'libs/client/api.generated.ts'), 'utf8');
  expect(status).toBe(0);
  expect(committed.replaceAll('\r\n', '\n')).toBe(stdout);
});
