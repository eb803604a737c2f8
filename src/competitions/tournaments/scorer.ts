import { Injectable } from '@nestjs/common';
import { gameNamed } from '#libs/games';
import {
  type BlockSource,
  scoreTournament,
  type TournamentPlan,
  type TournamentResults,
} from '#libs/tournament';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';
import type rank from './rank.task.js';

const RANK = new URL('./rank.task.js', import.meta.url);

/** Scores a tournament, with the ranking on a thread. */
@Injectable()
export class Scorer {
  constructor(private readonly threads: ComputeThreads) {}

  score(caller: string, plan: TournamentPlan, blocks: BlockSource): Promise<TournamentResults> {
    return scoreTournament(plan, blocks, gameNamed, (order) =>
      this.threads.runInTurn<typeof rank>({ caller: `${caller} ranking` }, RANK, order),
    );
  }
}
