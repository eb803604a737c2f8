import type { Player } from '#libs/holdem-evaluation';
import { legalMove, NEW_SEAT_STATE, type SandboxedAgent } from '#libs/sandbox';

export function sandboxPlayer(agent: SandboxedAgent): Player {
  let state = NEW_SEAT_STATE;
  return {
    async decide(view, random) {
      const decision = await agent.decide({ view, state, random });
      state = decision.state;
      return legalMove(decision, view);
    },
  };
}
