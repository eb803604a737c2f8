import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { type Column, DataTable } from '../design/data-table';
import { ErrorBar } from '../design/error-bar';
import { Rank } from '../design/figures';
import { number } from '../design/format';
import { Panel } from '../design/panel';
import { Row } from '../design/row';
import { Empty } from '../design/states';
import { GAMES } from '../observations/games';
import { intervalText, OVERALL, rangeText } from '../report/parts';
import styles from './form.module.css';
import { describeFinal } from './status';

type Standing = Schemas['ContestStanding'];
type Pair = [number, number];

interface StandingsProps {
  contest: Schemas['ContestView'];
  /** The reader's own public name. */
  own?: string;
  /** Leads to the final's report. */
  reportLink?: ReactNode;
}

export function ContestStandings({ contest, own, reportLink }: StandingsProps) {
  const { games, final, finalStandings, practiceStandings } = contest;
  return (
    <>
      {finalStandings && (
        <Table title="Final standings" aside={reportLink} rows={finalStandings} {...{ games, own }}>
          {final && `The final had ${describeFinal(final)}.`}
        </Table>
      )}
      <Table title="Practice standings" rows={practiceStandings} {...{ games, own }}>
        Practice is short, against built-in players, and on a seed that everyone knows. It does not count.
      </Table>
    </>
  );
}

interface TableProps extends Pick<Schemas['ContestView'], 'games'> {
  title: string;
  aside?: ReactNode;
  rows: Standing[];
  own?: string;
  children: ReactNode;
}

function Table({ title, aside, rows, games, own, children }: TableProps) {
  const measure = games.length === 1 ? GAMES[games[0]!] : OVERALL;
  const ends = rows.flatMap(({ ci95 }) => ci95 ?? []);
  const axis = [Math.min(...ends), Math.max(...ends)] as const;
  const columns: Column<Standing>[] = [
    { heading: 'Rank', kind: 'rank', cell: ({ rank }) => (rank === null ? '–' : <Rank rank={rank} />) },
    {
      heading: 'Player',
      kind: 'name',
      cell: ({ player, isMark, rank }) => (
        <Row>
          <bdi>{player}</bdi>
          {isMark && <Badge>Mark</Badge>}
          {!isMark && rank === null && <Badge tone="bad">Failed every decision</Badge>}
          {player === own && <Badge tone="accent">You</Badge>}
        </Row>
      ),
    },
    {
      heading: 'Range',
      kind: 'number',
      cell: ({ rankRange }) => rankRange && rangeText({ rankRange: rankRange as Pair }),
    },
    {
      heading: measure.shortUnit,
      kind: 'number',
      cell: ({ score }) => score !== null && <strong>{measure.score(score)}</strong>,
    },
    {
      ...{ heading: '95% interval', kind: 'chart', optional: true },
      cell: ({ score, ci95 }) =>
        ci95 && (
          <ErrorBar
            value={score!}
            low={ci95[0]!}
            high={ci95[1]!}
            axis={axis}
            label={intervalText(ci95 as Pair, measure.score)}
          />
        ),
    },
    ...(games.length > 1 ? games : []).map((game): Column<Standing> => ({
      ...{ heading: GAMES[game].title, kind: 'number', optional: true },
      cell: ({ scoresByGame: { [game]: score } }) => score !== undefined && GAMES[game].score(score),
    })),
    {
      heading: 'Faults',
      kind: 'number',
      optional: true,
      cell: ({ faults }) => faults !== null && number(faults),
    },
  ];
  return (
    <Panel title={title} aside={aside} flush>
      <DataTable
        label={title}
        rows={rows}
        columns={columns}
        empty={<Empty icon={Hourglass} title="Nobody has played yet" />}
      />
      <p className={styles.note}>
        {children} The range gives the best and the worst rank that the error bars leave open.
      </p>
    </Panel>
  );
}
