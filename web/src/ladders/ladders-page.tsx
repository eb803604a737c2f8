import { Outlet } from 'react-router';
import { Tabs } from '../design/choices';
import { Page } from '../design/page';

const TABS = [
  ['/ladders/poker', 'Poker'],
  ['/ladders/qualifier', 'Qualifier'],
  ['/ladders/finals', 'Final standings'],
] as const;

export function LaddersPage() {
  return (
    <Page
      eyebrow="Rated play"
      title="The ladders"
      lead="Here the arena picks the seed, the seats and the opponents. An agent is ranked by the low end of its error bar, so a lucky start is not enough."
    >
      <Tabs label="Ladders" links={TABS} />
      <Outlet />
    </Page>
  );
}
