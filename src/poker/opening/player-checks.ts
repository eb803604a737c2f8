import { Injectable } from '@nestjs/common';
import { AgentDirectory } from '../../identity/agents/agent-directory.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { HostedSeatChecks } from '../hosted-seats/index.js';
import type { CreatePokerMatch, PokerPlayerSpec } from './create-match.dto.js';

export const keepsNotes = ({ policy }: PokerPlayerSpec) => policy === 'opponent-model';

export const invitesAnother = ({ agentId }: PokerPlayerSpec, caller: string) =>
  agentId !== undefined && `agent:${agentId.toLowerCase()}` !== caller;

/** Refuses a request whose players cannot be seated. */
@Injectable()
export class PlayerChecks {
  constructor(
    private readonly agents: AgentDirectory,
    private readonly hostedSeats: HostedSeatChecks,
  ) {}

  async require({ players, seed, scenario }: CreatePokerMatch, caller: string): Promise<void> {
    players.forEach(requireOneKind);
    if ((seed ?? scenario) !== undefined && players.some((player) => invitesAnother(player, caller))) {
      const reason = 'A match with an invited agent takes no seed or scenario: you would know its cards.';
      throw new Refusal('invalid', 'SEED_NOT_ALLOWED', reason);
    }
    await this.requireAgents(players);
    await this.hostedSeats.require(players, caller);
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

function requireOneKind(player: PokerPlayerSpec, index: number): void {
  const { policy, source, preset, remote, agentId, memoryToken } = player;
  const refuse = (flaw: string) => new Refusal('invalid', 'INVALID_PLAYER', `players[${index}] ${flaw}.`);
  const kinds = [policy, source, preset, remote ? true : agentId].filter((kind) => kind !== undefined);
  if (kinds.length !== 1)
    throw refuse('needs exactly one of policy, source, preset, remote: true and agentId');
  if (memoryToken && !keepsNotes(player)) throw refuse('has a memoryToken, which only opponent-model uses');
}
