import { Fragment } from 'react';
import type { PlannedPlayer } from '#libs/tournament';
import { DataTable } from '../design/data-table';
import { Panel } from '../design/panel';
import { countObservations } from '../observations/games';
import { gamePartsOf } from './parts';
import styles from './report.module.css';
import { useSource } from './source';
import { useFirst } from './use-first';

const PLAYERS_AT_FIRST = 12;

const settingsText = (settings: object) =>
  Object.entries(settings)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => `${name} ${String(value)}`)
    .join(', ');

/** Only a model's prompt differs from game to game. */
function versionText({ versions }: PlannedPlayer): string {
  const { kind, policy, command, sha256, model } = Object.values(versions)[0]!;
  const prompts = Object.entries(versions).flatMap(([game, { prompt }]) =>
    prompt ? [`${game} prompt ${prompt.style} v${prompt.version}`] : [],
  );
  const parts = [policy ?? command, sha256 && `sha256 ${sha256}`, model && settingsText(model), ...prompts];
  return `${kind}: ${parts.filter(Boolean).join(', ')}`;
}

export function Settings() {
  const { results } = useSource();
  const { rows, more } = useFirst(results.players, PLAYERS_AT_FIRST);
  return (
    <Panel title="To run it again" aside="The same seed gives the same deals, matches and levels" flush>
      <dl className={styles.facts}>
        <dt>Seed</dt>
        <dd>
          <code>{results.seed}</code>
        </dd>
        <dt>Format</dt>
        <dd>
          <code>{results.format}</code>
        </dd>
        {gamePartsOf(results).map(({ game, measure, ranking: { size, rulesVersion, field, settings } }) => (
          <Fragment key={game}>
            <dt>{measure.title}</dt>
            <dd>
              {[
                countObservations(game, size),
                `rules v${rulesVersion}`,
                field.length > 0 && `field: ${field.join(', ')}`,
                settingsText(settings as object),
              ]
                .filter(Boolean)
                .join(' · ')}
            </dd>
          </Fragment>
        ))}
        <dt>Limits</dt>
        <dd>{settingsText(results.limits)}</dd>
      </dl>
      <DataTable
        label="Versions of the players"
        rows={rows}
        columns={[
          { heading: 'Player', kind: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
          {
            heading: 'Version',
            kind: 'text',
            cell: (player) => <code className="muted">{versionText(player)}</code>,
          },
        ]}
      />
      {more}
    </Panel>
  );
}
