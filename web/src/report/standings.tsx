import type { GameStanding, Standing } from '#libs/tournament';
import { type Column, DataTable } from '../design/data-table';
import { Rank } from '../design/figures';
import { number, words } from '../design/format';
import { Panel } from '../design/panel';
import { GAMES } from '../observations/games';
import { ObservationLinks, PlayerLink } from './links';
import { type GamePart, gamePartsOf, intervalText, type Part, rangeText, standingOf } from './parts';
import { IntervalPlot } from './plots';
import styles from './report.module.css';
import { useSource } from './source';
import { useFirst } from './use-first';

const PLAYERS_AT_FIRST = 30;

export function Standings({ part }: { part: Part }) {
  const { results } = useSource();
  const { id, measure } = part;
  const { rows, more } = useFirst<Standing>(part.ranking.standings, PLAYERS_AT_FIRST);
  const columns: Column<Standing>[] = [
    { heading: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
    { heading: 'Player', kind: 'name', cell: ({ player }) => <PlayerLink game={id} player={player} /> },
    { heading: 'Range', kind: 'number', cell: rangeText },
    {
      heading: measure.shortUnit,
      kind: 'number',
      cell: ({ score }) => <strong>{measure.score(score)}</strong>,
    },
    {
      heading: '95% interval',
      kind: 'number',
      optional: true,
      cell: ({ ci95 }) => <span className="muted">{intervalText(ci95, measure.score)}</span>,
    },
    ...(part.game ? (columnsOfGame(part) as Column<Standing>[]) : gamePartsOf(results).map(scoreInGame)),
  ];
  return (
    <Panel title="Standings" aside={words(measure.unit)} flush>
      <div className={styles.padded}>
        <IntervalPlot standings={rows} measure={measure} />
      </div>
      <DataTable label="Standings" rows={rows} columns={columns} />
      {more}
      <p className={styles.note}>
        Each bar is a 95% interval. The range gives the best and the worst rank that the verdicts leave open.
        A player's name leads to its replays.
      </p>
    </Panel>
  );
}

function columnsOfGame({ game, ranking }: GamePart): Column<GameStanding>[] {
  const measures = Object.keys(ranking.standings[0]!.measures).map((name): Column<GameStanding> => ({
    ...{ heading: `Mean ${name}`, kind: 'number', optional: true },
    cell: ({ measures }) => number(measures[name]!, 2),
  }));
  const links = (['best', 'worst'] as const).map((kind): Column<GameStanding> => ({
    ...{ heading: `${words(kind)} ${GAMES[game].observation[1]}`, kind: 'number', optional: true },
    cell: (standing) => (
      <ObservationLinks short game={game} player={standing.player} links={standing[kind]} />
    ),
  }));
  return [...measures, ...links];
}

const scoreInGame = ({ measure, ranking }: GamePart): Column<Standing> => ({
  ...{ heading: measure.title, kind: 'number', optional: true },
  cell: ({ player }) => measure.score(standingOf(ranking, player)!.score),
});
