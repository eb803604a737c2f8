import { Faults } from '../agents/faults';
import { DataTable } from '../design/data-table';
import { number, percent } from '../design/format';
import { Panel } from '../design/panel';
import { ObservationLinks, PlayerLink } from './links';
import { gamesIn, type Part } from './parts';
import styles from './report.module.css';
import { useSource } from './source';
import { useFirst } from './use-first';

const ROWS_AT_FIRST = 15;

export function FaultTable({ part }: { part: Part }) {
  const faulty = gamesIn(part, useSource().results)
    .flatMap(({ game, measure, ranking }) =>
      ranking.standings.map((standing) => ({ ...standing, game, title: measure.title })),
    )
    .filter(({ faults }) => faults > 0)
    .sort((one, other) => other.faults / other.decisions - one.faults / one.decisions);
  const { rows, more } = useFirst(faulty, ROWS_AT_FIRST);
  return (
    <Panel title="Faults" aside={faulty.length === 0 && 'None among the ranked players'} flush>
      <DataTable
        label="Faults"
        rows={rows}
        columns={[
          {
            heading: 'Player',
            kind: 'name',
            cell: ({ game, player }) => <PlayerLink game={game} player={player} />,
          },
          { heading: 'Game', cell: ({ title }) => title },
          { heading: 'Kinds', optional: true, cell: ({ faultsByKind }) => <Faults faults={faultsByKind} /> },
          {
            heading: 'Decisions',
            kind: 'number',
            optional: true,
            cell: ({ decisions }) => number(decisions),
          },
          {
            heading: 'Lost',
            kind: 'number',
            cell: ({ faults, decisions }) => percent(faults / decisions, 1),
          },
          {
            ...{ heading: 'First seen in', kind: 'number', optional: true },
            cell: ({ game, player, faulty }) => (
              <ObservationLinks short game={game} player={player} links={faulty} />
            ),
          },
        ]}
      />
      {more}
      <p className={styles.note}>
        A fault is a decision that the game had to make for a player, as after an error or an illegal answer.
        A low score with many faults may say little about skill.
      </p>
    </Panel>
  );
}
