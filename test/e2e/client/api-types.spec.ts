import { readFileSync } from 'node:fs';
import { useSharedArena } from '../../harness/use-arena.js';
import { API_TYPES_FILE, apiTypesOf } from './api-types.js';

const arena = useSharedArena();

test('the types of the client are those of the server (if not: npm run generate:client)', async () => {
  const committed = readFileSync(API_TYPES_FILE, 'utf8').split(/\r?\n/);
  expect(committed).toEqual((await apiTypesOf(arena.url)).split('\n'));
});
