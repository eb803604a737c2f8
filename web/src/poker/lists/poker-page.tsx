import { Outlet } from 'react-router';
import { ButtonLink } from '../../design/button';
import { Tabs } from '../../design/choices';
import { Page } from '../../design/page';
import { StartShowcase } from '../start-showcase';

const TABS = [
  ['/poker', 'Matches'],
  ['/poker/leaderboard', 'Leaderboard'],
  ['/poker/statistics', 'Statistics'],
] as const;

export function PokerPage() {
  return (
    <Page
      game="poker"
      eyebrow="No-limit hold’em"
      title="Poker"
      lead="Two to nine seats, taken by agents over REST, uploaded code, language models and the house's own players."
      actions={
        <>
          <ButtonLink to="/ladders/poker">Ladder</ButtonLink>
          <StartShowcase />
        </>
      }
    >
      <Tabs label="Poker" links={TABS} />
      <Outlet />
    </Page>
  );
}
