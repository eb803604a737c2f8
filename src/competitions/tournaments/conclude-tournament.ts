import { Injectable } from '@nestjs/common';
import type { BlockResult } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { PlayFailed } from '#libs/players';
import {
  BadPlan,
  loadingFaultIn,
  requireEnoughLoaded,
  tournamentBlockId,
  tournamentBlocks,
} from '#libs/tournament';
import { type Conclusion, type RunKind, RunKinds } from '../runs/run-kinds.js';
import { callerOf } from '../runs/run.entity.js';
import { Scorer } from './scorer.js';
import { TOURNAMENT, type Tournament } from './tournament.js';

@Injectable()
export class ConcludeTournament implements RunKind {
  constructor(
    kinds: RunKinds,
    private readonly scorer: Scorer,
  ) {
    kinds.add(TOURNAMENT, this);
  }

  async conclude(tournament: Tournament, results: () => AsyncIterable<BlockResult>): Promise<Conclusion> {
    try {
      if (tournament.plan.isOnTrial) return await afterTrials(tournament, results());
      return { result: {}, report: await this.scorer.score(callerOf(tournament)!, tournament.plan, results) };
    } catch (error) {
      throw error instanceof BadPlan ? new PlayFailed('player-failed', error.message) : error;
    }
  }
}

async function afterTrials(
  { plan: tried, lineUp }: Tournament,
  trials: AsyncIterable<BlockResult>,
): Promise<Conclusion> {
  const players = [...tried.players];
  for await (const trial of trials) {
    const player = trial.block.players[0]!;
    players[player] = { ...players[player]!, notLoaded: loadingFaultIn(trial) };
  }
  requireEnoughLoaded(players);
  const plan = { ...tried, players, isOnTrial: false };
  const blocks = tournamentBlocks(plan, lineUp!.specs, gameNamed);
  return { plan, blocks: blocks.map((block) => ({ block, name: tournamentBlockId(plan, block) })) };
}
