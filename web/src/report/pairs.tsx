import type { GamePair, Pair } from '#libs/tournament';
import { Badge } from '../design/badge';
import { type Column, DataTable } from '../design/data-table';
import { count, number } from '../design/format';
import { Panel } from '../design/panel';
import { intervalText, type Part } from './parts';
import { PairPlot } from './plots';
import styles from './report.module.css';
import { useFirst } from './use-first';

const PLAYERS_IN_PLOT = 12;
const PAIRS_AT_FIRST = 10;

type AnyPair = Pair & Partial<GamePair>;

const TONES = { better: 'good', worse: 'bad', inconclusive: undefined } as const;

/** The pair as the lower of the two sees it. Only the higher one's score in their meeting is known. */
const reversed = ({ a, b, difference, ci95, verdict }: Pair): AnyPair => ({
  ...{ a: b, b: a, difference: -difference, ci95: [-ci95[1], -ci95[0]] },
  verdict: verdict === 'better' ? 'worse' : verdict,
});

/** All pairs of a ranking, or those of one `player`. */
export function Pairs({ part: { ranking, measure }, player }: { part: Part; player?: string }) {
  const { standings } = ranking;
  const places = new Map(standings.map((standing, place) => [standing.player, place]));
  const distance = ({ a, b }: Pair) => places.get(b)! - places.get(a)!;
  const pairs = (ranking.pairs as AnyPair[])
    .filter(({ a, b }) => player === undefined || a === player || b === player)
    .sort((one, other) => distance(one) - distance(other))
    .map((pair) => (pair.b === player ? reversed(pair) : pair));
  const { rows, more } = useFirst(pairs, PAIRS_AT_FIRST);
  const names = standings.slice(0, PLAYERS_IN_PLOT).map((standing) => standing.player);
  const allPairs = (standings.length * (standings.length - 1)) / 2;
  const settled = pairs.filter(({ verdict }) => verdict !== 'inconclusive').length;

  const headToHead: Column<AnyPair> = {
    ...{ heading: 'When they met', kind: 'number', optional: true },
    cell: ({ headToHead }) => measure.score(headToHead!),
  };
  const columns: Column<AnyPair>[] = [
    {
      ...{ heading: 'Pair', kind: 'name' },
      cell: ({ a, b }) => (
        <>
          <bdi>{a}</bdi> <span className={styles.between}>against</span> <bdi>{b}</bdi>
        </>
      ),
    },
    {
      heading: 'Verdict',
      cell: ({ verdict }) => <Badge tone={TONES[verdict]}>{verdict}</Badge>,
    },
    { heading: 'Lead', kind: 'number', cell: ({ difference }) => measure.difference(difference) },
    {
      ...{ heading: '95% interval', kind: 'number', optional: true },
      cell: ({ ci95 }) => <span className="muted">{intervalText(ci95, measure.difference)}</span>,
    },
    ...(player === undefined && typeof pairs[0]?.headToHead === 'number' ? [headToHead] : []),
  ];
  return (
    <Panel title="Pairs" aside={`${number(settled)} of ${count(pairs.length, 'pair')} settled`} flush>
      {player === undefined && standings.length > 2 && (
        <figure className={styles.padded}>
          <PairPlot names={names} pairs={pairs} measure={measure} />
          <figcaption className={styles.caption}>
            Each row's lead over each column
            {standings.length > names.length && `, for the first ${names.length}`}. Green is better, red is
            worse, and grey may be luck.
          </figcaption>
        </figure>
      )}
      <DataTable label="Pairs" rows={rows} columns={columns} />
      {more}
      <p className={styles.note}>
        Neighbours in the standings come first. A lead is the difference of two scores
        {measure.range && ', in percentage points'}. Its interval is widened for the number of pairs: among
        equal players, one tournament in twenty at most has any false verdict.
        {ranking.pairs.length < allPairs &&
          ` This file holds the ${number(ranking.pairs.length)} pairs that are nearest in rank. All ${number(allPairs)} are in results.json.`}
      </p>
    </Panel>
  );
}
