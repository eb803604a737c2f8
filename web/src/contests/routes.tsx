import { ContestPage } from './contest-page';
import { ContestsPage } from './contests-page';
import { EntryPage } from './entry/entry-page';
import { StageReplayPage } from './entry/stage-replay-page';
import { SubmissionPage } from './entry/submission-page';
import { EntrantGate, OrganiserGate } from './gates';
import { EntrantPage } from './organise/entrant-page';
import { NewContestPage } from './organise/new-contest-page';
import { OrganisePage } from './organise/organise-page';
import { ContestReportPage } from './report-page';

const SUBMISSION_PAGES = [
  { path: 'submissions/:submissionId', Component: SubmissionPage },
  { path: 'submissions/:submissionId/:stage/:game/:number', Component: StageReplayPage },
];

export const CONTEST_PAGES = [
  { path: '/contests', Component: ContestsPage },
  { path: '/contests/new', Component: OrganiserGate, children: [{ index: true, Component: NewContestPage }] },
  { path: '/contests/:id', Component: ContestPage },
  { path: '/contests/:id/report', Component: ContestReportPage },
  {
    path: '/contests/:id/entry',
    Component: EntrantGate,
    children: [{ index: true, Component: EntryPage }, ...SUBMISSION_PAGES],
  },
  {
    path: '/contests/:id/organise',
    Component: OrganiserGate,
    children: [
      { index: true, Component: OrganisePage },
      { path: 'entrants/:entrantId', Component: EntrantPage },
      { path: 'report', Component: ContestReportPage },
      ...SUBMISSION_PAGES,
    ],
  },
];
