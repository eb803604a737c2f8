import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sampleLevel, steps } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { checkSeedFiles, readSeedFiles } from '../../../src/games/puzzle-chain/seeding/seed-files.js';
import { writeSeedLevels } from '../../e2e/puzzle-chain/driver.js';
import { scratchFolder } from '../../harness/deployment.js';

let folder;
beforeEach(() => (folder = scratchFolder()));
afterEach(() => rmSync(folder, { recursive: true }));

const load = (...levels) => checkSeedFiles(readSeedFiles(writeSeedLevels(folder, levels)));

test('a seed level keeps its own author label, and loses its difficulty', () => {
  const [level] = load(
    sampleLevel({ metadata: { title: 'T', story: '', author: 'Org', difficulty: 'easy' } }),
  );
  expect(level).toMatchObject({ author: 'Org', authorAgentId: null });
  expect(level.package.metadata).not.toHaveProperty('difficulty');
});

test('one error names every file that is wrong, and why', () => {
  const levels = [
    sampleLevel({ id: 'one', metadata: { title: 'T', story: '', difficulty: 'brutal' } }),
    sampleLevel({ id: 'two', pipeline: steps('add 3') }),
    sampleLevel({ id: 'three', pipeline: steps('add 1, add 2') }),
    null,
  ];
  expect(() => load(...levels)).toThrow(
    /1.json is not a valid level:\n {2}\/metadata\/difficulty.*3.json hides the same rule as \S+2.json.*4.json is not/s,
  );
});

test('two files cannot share an id', () => {
  expect(() => load(sampleLevel(), sampleLevel())).toThrow(/2.json has the same id as \S+1.json/);
});

test('a missing folder names the setting', () => {
  expect(() => readSeedFiles(join(folder, 'absent'))).toThrow(/SEED_LEVELS_DIR.*absent/);
});
