import { createBrowserRouter, Navigate } from 'react-router';
import { ConfirmPage } from './account/confirm-page';
import { MatchLogPage } from './account/my-agents/match-log-page';
import { MyAgentPage } from './account/my-agents/my-agent-page';
import { MyAgentsPage } from './account/my-agents/my-agents-page';
import { QualifierLogPage } from './account/my-agents/qualifier-log-page';
import { SignInPage } from './account/sign-in-page';
import { SignedIn } from './account/signed-in';
import { ScorecardPage } from './agents/scorecard-page';
import { CONTEST_PAGES } from './contests/routes';
import { DealPage } from './evaluations/deal-page';
import { EvaluationsPage } from './evaluations/evaluations-page';
import { ObservationPage } from './evaluations/observation-page';
import { ReportPage } from './evaluations/report-page';
import { HomePage } from './home/home-page';
import { FinalsList, FinalsPage } from './ladders/finals';
import { Ladder } from './ladders/ladder';
import { LaddersPage } from './ladders/ladders-page';
import { Leaderboard } from './poker/lists/leaderboard';
import { MatchList } from './poker/lists/match-list';
import { PokerPage } from './poker/lists/poker-page';
import { Statistics } from './poker/lists/statistics';
import { PokerMatchPage } from './poker/match/poker-match-page';
import { PuzzlesPage } from './puzzles/puzzles-page';
import { QualifierPage } from './qualifier/qualifier-page';
import { QualifierMatchPage } from './qualifier/replay/qualifier-match-page';
import { KeyGate } from './runs/key-gate';
import { CrashPage, NotFoundPage } from './shell/dead-ends';
import { Shell } from './shell/shell';
import { TournamentPage } from './tournaments/tournament-page';
import { TournamentsPage } from './tournaments/tournaments-page';

// A new first segment also goes in src/platform/site/site.controller.ts, or it loads with a 404.
const PAGES = [
  { path: '/', Component: HomePage },
  {
    path: '/poker',
    Component: PokerPage,
    children: [
      { index: true, Component: MatchList },
      { path: 'leaderboard', Component: Leaderboard },
      { path: 'statistics', Component: Statistics },
    ],
  },
  { path: '/poker/matches/:matchId', Component: PokerMatchPage },
  { path: '/poker/matches/:matchId/hands/:hand', Component: PokerMatchPage },
  { path: '/qualifier', Component: QualifierPage },
  { path: '/qualifier/matches/:matchId', Component: QualifierMatchPage },
  { path: '/puzzles', Component: PuzzlesPage },
  {
    path: '/ladders',
    Component: LaddersPage,
    children: [
      { index: true, element: <Navigate to="poker" replace /> },
      { path: 'poker', element: <Ladder game="poker" /> },
      { path: 'qualifier', element: <Ladder game="qualifier" /> },
      { path: 'finals', Component: FinalsList },
    ],
  },
  { path: '/ladders/finals/:id', Component: FinalsPage },
  { path: '/agents/:id', Component: ScorecardPage },
  { path: '/sign-in', Component: SignInPage },
  { path: '/sign-in/confirm', Component: ConfirmPage },
  { path: '/sign-in/*', element: <Navigate to="/sign-in?error=LINK_INVALID" replace /> },
  {
    path: '/me',
    Component: SignedIn,
    children: [
      { index: true, Component: MyAgentsPage },
      { path: 'agents/:agentId', Component: MyAgentPage },
      { path: 'agents/:agentId/logs/:matchId', Component: MatchLogPage },
      { path: 'agents/:agentId/qualifier-logs/:matchId', Component: QualifierLogPage },
    ],
  },
  {
    Component: KeyGate,
    children: [
      { path: '/evaluations', Component: EvaluationsPage },
      { path: '/evaluations/:id', Component: ReportPage },
      { path: '/evaluations/:id/deals/:deal', Component: DealPage },
      { path: '/evaluations/:id/observations/:number', Component: ObservationPage },
      { path: '/tournaments', Component: TournamentsPage },
      { path: '/tournaments/:id', Component: TournamentPage },
    ],
  },
  ...CONTEST_PAGES,
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  { Component: Shell, children: [{ ErrorBoundary: CrashPage, children: PAGES }] },
]);
