import { ArenaClient } from './arena-client.js';
import { Deployment } from './deployment.js';

const START_MS = 180_000;

/** The arena that all test files of a run share. A file that is run by itself gets one of its own. */
export function useSharedArena() {
  if (!process.env.SHARED_ARENA) return useOwnArena();
  const arena = new ArenaClient();
  beforeAll(() => arena.connect(JSON.parse(process.env.SHARED_ARENA)));
  return arena;
}

/**
 * An arena for this file or `describe` alone, with `arena.deployment` to stop, kill and restart it. It costs
 * seconds to start. `options` are those of `Deployment.start`, or a function that gives them.
 */
export function useOwnArena(options = {}) {
  const arena = new ArenaClient();
  beforeAll(async () => {
    arena.deployment = await Deployment.start(typeof options === 'function' ? await options() : options);
    await arena.connect(arena.deployment.address);
  }, START_MS);
  afterAll(() => arena.deployment?.remove(), START_MS);
  return arena;
}
