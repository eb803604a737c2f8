import { Injectable } from '@nestjs/common';
import type { PlayerSpec } from '#libs/players';
import { AgentDirectory } from '../../../identity/agents/agent-directory.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { modelNotUsed, PlayerChecks } from '../../../players/player-checks.js';
import type { CreatePokerMatch, PokerPlayerSpec } from './create-match.dto.js';

export const keepsNotes = ({ policy }: PokerPlayerSpec) => policy === 'opponent-model';

export const invitesAnother = ({ agentId }: PokerPlayerSpec, caller: string) =>
  agentId !== undefined && `agent:${agentId.toLowerCase()}` !== caller;

/** Refuses a request whose players cannot be seated. */
@Injectable()
export class SeatChecks {
  constructor(
    private readonly agents: AgentDirectory,
    private readonly players: PlayerChecks,
  ) {}

  async require({ players, seed, scenario }: CreatePokerMatch, caller: string): Promise<void> {
    players.forEach(requireOneKind);
    if ((seed ?? scenario) !== undefined && players.some((player) => invitesAnother(player, caller))) {
      const reason = 'A match with an invited agent takes no seed or scenario: you would know its cards.';
      throw new Refusal('invalid', 'SEED_NOT_ALLOWED', reason);
    }
    await this.requireAgents(players);
    await this.players.require(players.map(specOf), caller, pathOf);
  }

  private async requireAgents(players: PokerPlayerSpec[]): Promise<void> {
    const ids = players.flatMap(({ agentId }) => agentId ?? []);
    if (ids.length === 0) return;
    const known = await this.agents.byIds(ids);
    const index = players.findIndex(({ agentId }) => agentId && !known.get(agentId.toLowerCase())?.active);
    if (index < 0) return;
    throw new Refusal(
      'invalid',
      'UNKNOWN_AGENT',
      `players[${index}].agentId is not the id of an active agent.`,
    );
  }
}

const pathOf = (index: number) => `players[${index}]`;

/** A remote seat needs no more of the arena than a policy does. */
function specOf({ source, preset, model, policy }: PokerPlayerSpec, index: number): PlayerSpec {
  if (source !== undefined) return { source, model };
  if (preset) return { preset, model };
  if (model !== undefined) throw modelNotUsed(pathOf(index));
  return { policy: policy ?? 'remote' };
}

function requireOneKind(player: PokerPlayerSpec, index: number): void {
  const { policy, source, preset, remote, agentId, memoryToken } = player;
  const refuse = (flaw: string) => new Refusal('invalid', 'INVALID_PLAYER', `players[${index}] ${flaw}.`);
  const kinds = [policy, source, preset, remote ? true : agentId].filter((kind) => kind !== undefined);
  if (kinds.length !== 1)
    throw refuse('needs exactly one of policy, source, preset, remote: true and agentId');
  if (memoryToken && !keepsNotes(player)) throw refuse('has a memoryToken, which only opponent-model uses');
}
