import { Injectable } from '@nestjs/common';
import type { BlockResult } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { PlayFailed } from '#libs/players';
import {
  BadPlan,
  loadingFaultIn,
  requireEnoughLoaded,
  scoreTournament,
  tournamentBlockId,
  tournamentBlocks,
} from '#libs/tournament';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';
import { type Conclusion, type RunKind, RunKinds } from '../runs/run-kinds.js';
import { callerOf } from '../runs/run.entity.js';
import type rank from './rank.task.js';
import { TOURNAMENT, type Tournament } from './tournament.js';

const RANK = new URL('./rank.task.js', import.meta.url);

@Injectable()
export class ConcludeTournament implements RunKind {
  constructor(
    kinds: RunKinds,
    private readonly threads: ComputeThreads,
  ) {
    kinds.add(TOURNAMENT, this);
  }

  async conclude(tournament: Tournament, results: () => AsyncIterable<BlockResult>): Promise<Conclusion> {
    try {
      if (tournament.plan.isOnTrial) return await afterTrials(tournament, results());
      const owner = { caller: `${callerOf(tournament)!} ranking` };
      return {
        result: {},
        report: await scoreTournament(tournament.plan, results, gameNamed, (order) =>
          this.threads.runInTurn<typeof rank>(owner, RANK, order),
        ),
      };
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
