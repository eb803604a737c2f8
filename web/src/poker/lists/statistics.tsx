import { ChartNoAxesColumn } from 'lucide-react';
import { api } from '../../api/client';
import { KEEP_FRESH } from '../../api/query-client';
import type { Schemas } from '../../api/shapes';
import { type Column, DataTable } from '../../design/data-table';
import { Gain } from '../../design/figures';
import { compact, count, number, percent } from '../../design/format';
import { EmptyList, Pager, usePaging } from '../../design/pager';
import { Panel } from '../../design/panel';
import { Loaded } from '../../design/states';
import { PlayerName } from './player-name';
import styles from './statistics.module.css';

type Entry = Schemas['PokerRosterEntry'];

const STATISTICS: [keyof Entry['stats'], heading: string, meaning: string][] = [
  ['vpip', 'VPIP', 'Chose to put chips in before the flop'],
  ['pfr', 'PFR', 'Raised before the flop'],
  ['rfi', 'RFI', 'Raised when nobody had entered the pot'],
  ['threeBet', '3-bet', 'Raised again when facing one raise'],
  ['foldToThreeBet', 'F3B', 'Folded its opening raise to a 3-bet'],
  ['afq', 'AFq', 'Bet or raised after the flop, rather than called or folded'],
  ['flopReach', 'Flop', 'Saw the flop'],
  ['wtsd', 'WTSD', 'Went to a showdown, having seen the flop'],
  ['wsd', 'W$SD', 'Won a pot at a showdown'],
  ['wwsf', 'W$WSF', 'Won a pot, having seen the flop'],
];

const COLUMNS: Column<Entry>[] = [
  {
    heading: 'Player',
    kind: 'name',
    cell: (player) => (
      <span title={player.description}>
        <PlayerName {...player} />
      </span>
    ),
    onPhone: ({ hands }) => count(hands, 'hand'),
  },
  { heading: 'Hands', kind: 'number', optional: true, cell: ({ hands }) => number(hands) },
  { heading: 'bb / 100', kind: 'number', cell: ({ bbPer100 }) => <Gain value={bbPer100} decimals={1} /> },
  ...STATISTICS.map(([statistic, heading]): Column<Entry> => ({
    heading,
    kind: 'number',
    cell: ({
      stats: {
        [statistic]: { rate, count: times, chances },
      },
    }) => (
      <span
        className={styles.rate}
        style={{ '--rate': rate ?? 0 }}
        title={`${number(times)} of ${number(chances)}`}
      >
        {percent(rate)}
        <small>of {compact(chances)}</small>
      </span>
    ),
  })),
];

export function Statistics() {
  const query = { ...usePaging(50), played: true };
  const roster = api.useQuery('get', '/api/agents', { params: { query } }, KEEP_FRESH);
  return (
    <>
      <Panel
        title="How they play"
        aside="Over practice hands. Under each share is the number of chances."
        flush
      >
        <Loaded query={roster}>
          {({ agents, hasMore }) => (
            <>
              <DataTable
                label="Statistics"
                rows={agents}
                columns={COLUMNS}
                empty={<EmptyList icon={ChartNoAxesColumn} title="No hands to count yet" />}
              />
              <Pager hasMore={hasMore} />
            </>
          )}
        </Loaded>
      </Panel>
      <dl className={styles.legend}>
        {STATISTICS.map(([statistic, heading, meaning]) => (
          <div key={statistic}>
            <dt>{heading}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
