import { Chore } from '../../../platform/jobs/chore.js';
import { Journal } from './journal.js';

/** Keeps the journal short, so that a reader has little of it to settle. */
@Chore({ everySeconds: 1 })
export class SettleJournalChore {
  constructor(private readonly journal: Journal) {}

  run(): Promise<void> {
    return this.journal.settle();
  }
}
