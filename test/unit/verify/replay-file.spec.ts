import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { ReplayFile } from '../../../src/cli/verify/replay-file.js';

const folder = mkdtempSync(join(tmpdir(), 'arena-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function expectReadAsByJsonParse(replay) {
  const [path, text] = [join(folder, 'replay.json'), JSON.stringify(replay)];
  writeFileSync(path, text);
  const file = new ReplayFile(path, path);
  expect({ ...file.withoutHands(), hands: [...file.hands()] }).toEqual(JSON.parse(text));
}

describe('a file that is read a piece at a time gives what JSON.parse gives', () => {
  it('whatever is in its hands and around them', () => {
    const value = fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 });
    const replays = fc.record({ before: value, hands: fc.array(value), after: value });
    fc.assert(fc.property(replays, expectReadAsByJsonParse), { seed: 1, numRuns: 60 });
  });

  it('with a character cut in two by the end of a piece, and a seed that starts like a byte-order mark', () => {
    expectReadAsByJsonParse({ hands: ['🂡'.repeat(20_000)], seed: '\uFEFFseed' });
  });
});
