import type { Contest } from '../contest.entity.js';
import type { Entry } from '../contests.js';
import { deadlineFor } from '../entrant.entity.js';
import type { Submission } from '../submission.entity.js';
import type { EntryView, Receipt } from './entry.dto.js';

export const receiptOf = ({ id, number, language, sha256, receivedAt, status }: Submission): Receipt => ({
  ...{ id, number, language, sha256, receivedAt, status },
});

export function entryView(contest: Contest, { entrant, submissions, pinned }: Entry): EntryView {
  const { id, name, publicName, disqualified } = entrant;
  return {
    ...{ id, name, publicName, disqualified },
    deadline: deadlineFor(entrant, contest),
    pinnedId: pinned?.id ?? null,
    submissions: submissions.map(receiptOf),
  };
}
