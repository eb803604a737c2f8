import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';

const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

function check(content, ...flags) {
  writeFileSync(join(cwd, 'level.json'), typeof content === 'string' ? content : JSON.stringify(content));
  return runArena(['level', 'check', 'level.json', ...flags], { cwd });
}

test('a valid level, as Notepad saves it, passes and is given to the solver', async () => {
  const saved = `\uFEFF${JSON.stringify(sampleLevel(), null, 2).replaceAll('\n', '\r\n')}`;
  const { status, stdout } = await check(saved, '--seconds', '60');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /"sample-level" is valid: it passed 200 inputs, 3 times each.*cracked it with \d+ of 12/s,
  );
});

test('a level that the solver cannot crack still passes', async () => {
  const level = sampleLevel({ publicExamples: [{ input: [], output: [] }], limits: { maxQueries: 0 } });
  expect(await check(level, '--seconds', '0.5')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('did not crack it'),
  });
});

test('the file may also be the body of a request to publish', async () => {
  expect(await check({ level: sampleLevel() }, '--seconds', '0')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"sample-level" is valid'),
  });
});

test('an invalid level fails with all of its problems', async () => {
  const { status, stdout } = await check(
    sampleLevel({ version: '1', publicExamples: [{ input: [1, 4], output: [] }] }),
  );
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(1, -1)).toEqual([
    '  /version: Must be an integer, not "1".',
    '  /publicExamples/0/output: Must be [3], which is what the pipeline gives for this input.',
  ]);
});

test('a file that is no JSON fails with the reason', async () => {
  expect(await check('{"id": "cut off')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^level.json is not valid JSON/),
  });
});
