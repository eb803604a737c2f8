import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ranking, TournamentResults } from '#libs/tournament';
import { count, list, number } from '../design/format';
import { Page } from '../design/page';
import { Empty } from '../design/states';
import { countObservations } from '../observations/games';
import { Costs } from './costs';
import { FaultTable } from './fault-table';
import { LeftOut } from './left-out';
import { Marks } from './marks';
import { Pairs } from './pairs';
import { PartTabs } from './part-tabs';
import { gamesIn, type Part } from './parts';
import { Settings } from './settings';
import { useSource } from './source';
import { Standings } from './standings';

/** It names a winner only where the verdicts do. */
function headline({ standings }: Ranking): string {
  const leaders = standings.filter(({ rankRange }) => rankRange[0] === 1);
  if (standings.length < 2) return 'Too few players to rank';
  if (leaders.length === standings.length) return 'Too close to call';
  if (standings[0]!.rankRange[1] === 1) return `${standings[0]!.player} comes first`;
  if (leaders.length === 1) return `${leaders[0]!.player} leads`;
  if (leaders.length > 2) return `${number(leaders.length)} players could be first`;
  return `${leaders[0]!.player} or ${leaders[1]!.player} comes first`;
}

function whatWasPlayed(part: Part, results: TournamentResults): string {
  const games = gamesIn(part, results);
  const sizes = games.map(({ game, ranking }) => countObservations(game, ranking.size));
  const format = results.format === 'field' ? ', against built-in opponents' : ', in a round robin';
  const hasOpponents = games.some(({ game }) => game !== 'puzzles');
  return `${count(part.ranking.standings.length, 'player')} on the same ${list(sizes)}${hasOpponents ? format : ''}.`;
}

export function RankingView({
  part,
  eyebrow,
  children,
}: {
  part: Part;
  eyebrow: ReactNode;
  children: ReactNode;
}) {
  const { results } = useSource();
  const { standings } = part.ranking;
  return (
    <Page
      game={part.game}
      eyebrow={eyebrow}
      title={headline(part.ranking)}
      lead={whatWasPlayed(part, results)}
    >
      <PartTabs current={part} />
      {standings.length === 0 ? (
        <Empty icon={UserX} title="Nobody is ranked here" />
      ) : (
        <Standings part={part} />
      )}
      <Marks part={part} />
      {standings.length > 1 && <Pairs part={part} />}
      <Costs part={part} />
      <FaultTable part={part} />
      <LeftOut part={part} />
      <Settings />
      {children}
    </Page>
  );
}
