import { Fragment } from 'react';
import { Panel } from '../design/panel';
import { Verbatim } from '../design/verbatim';
import { gamesIn, type Part } from './parts';
import { useSource } from './source';

/** The players that are missing from a ranking, and why. */
export function LeftOut({ part }: { part: Part }) {
  const { results } = useSource();
  const missing = [
    ...results.players.flatMap(({ name, notLoaded }) =>
      notLoaded === undefined ? [] : [{ player: name, label: 'did not load', cause: notLoaded }],
    ),
    ...gamesIn(part, results).flatMap(({ game, ranking }) =>
      ranking.unranked.map((entry) => ({ ...entry, label: `is not ranked in ${game}` })),
    ),
  ];
  if (missing.length === 0) return null;
  return (
    <Panel title="Not ranked" aside="Nobody's score rests on them">
      {missing.map(({ player, label, cause }, index) => (
        <Fragment key={index}>
          <p>
            <strong className="name">{player}</strong> {label}.
          </p>
          <Verbatim label="Cause">{cause}</Verbatim>
        </Fragment>
      ))}
    </Panel>
  );
}
