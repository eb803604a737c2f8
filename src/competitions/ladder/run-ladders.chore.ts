import { LADDER_GAMES } from '#libs/ratings';
import { Chore } from '../../platform/jobs/chore.js';
import { SeatRemoteAgents } from './entries/seat-remote-agents.js';
import { CallOffEpisodes } from './episodes/call-off-episodes.js';
import { SeatUploads } from './episodes/seat-uploads.js';
import { TakeInResults } from './results/take-in-results.js';

@Chore({ everySeconds: 1 })
export class RunLaddersChore {
  constructor(
    private readonly results: TakeInResults,
    private readonly callOff: CallOffEpisodes,
    private readonly remoteAgents: SeatRemoteAgents,
    private readonly uploads: SeatUploads,
  ) {}

  async run(): Promise<void> {
    for (const game of LADDER_GAMES) await this.results.catchUp(game);
    await this.remoteAgents.seatThoseDue();
    await this.callOff.thoseThatCannotFinish();
    await this.uploads.seatThoseDue();
  }
}
