import { Chore } from '../../../platform/jobs/chore.js';
import { Journal } from './journal.js';

/** Keeps the journal short, so that a read has few entries to add up first. */
@Chore({ everySeconds: 1 })
export class SettleJournalChore {
  constructor(private readonly journal: Journal) {}

  run(): Promise<void> {
    return this.journal.settle();
  }
}
