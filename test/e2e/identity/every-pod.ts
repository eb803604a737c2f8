import { eventually } from '../../harness/processes.js';

/** Waits until each API process answers this key with this status. */
export async function everyPodAnswers(arena, key, status) {
  for (const url of arena.address.urls) {
    await eventually(async () => (await arena.get('/api/agent', { key, url })).status === status);
  }
}
