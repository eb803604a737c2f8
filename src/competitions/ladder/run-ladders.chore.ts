import { LADDER_GAMES } from '#libs/ratings';
import { Chore } from '../../platform/jobs/chore.js';
import { SeatEntries } from './entries/seat-entries.js';
import { TakeInResults } from './results/take-in-results.js';

@Chore({ everySeconds: 1 })
export class RunLaddersChore {
  constructor(
    private readonly results: TakeInResults,
    private readonly seating: SeatEntries,
  ) {}

  async run(): Promise<void> {
    for (const game of LADDER_GAMES) await this.results.catchUp(game);
    await this.seating.seatThoseDue();
  }
}
