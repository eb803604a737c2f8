import { Host, playBlock } from '#libs/blocks';
import { ModelAsker } from '#libs/model-players';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';

/**
 * An entrant is a policy's name, a player's spec, or a function that makes a player. Gives their specs, and the game
 * with those functions among its policies.
 */
export function withEntrants(game, entrants) {
  const policies = { ...game.policies };
  const specs = entrants.map((entrant, index) => {
    if (typeof entrant !== 'function') return typeof entrant === 'string' ? { policy: entrant } : entrant;
    policies[`entrant ${index}`] = entrant;
    return { policy: `entrant ${index}` };
  });
  return { game: { ...game, policies }, specs };
}

/** Plays blocks on this thread, one after another. `callModel` answers a prompt with a `ModelCall`. */
export async function playHere(
  game,
  blocks,
  specs,
  { python = null, callModel = undefined, limits = {} } = {},
) {
  const terms = {
    limits: { ...DEFAULT_AGENT_LIMITS, ...limits },
    python,
    offersModels: callModel !== undefined,
  };
  const results = [];
  for (const block of blocks) {
    const asker = new ModelAsker({ call: callModel }, { find: () => undefined, store: () => undefined });
    const host = new Host(game, { askerFor: () => asker });
    const order = { block, specs: block.players.map((player) => specs[player]), terms };
    results.push({ block, ...(await host.during(() => playBlock(game, order, host.calls))) });
  }
  return results;
}
