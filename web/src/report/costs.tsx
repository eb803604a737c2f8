import type { ModelUse } from '#libs/game';
import { DataTable } from '../design/data-table';
import { compact, dollars, number } from '../design/format';
import { Panel } from '../design/panel';
import { conductOf } from './conduct';
import { PlayerLink } from './links';
import type { Part } from './parts';
import { CostPlot } from './plots';
import styles from './report.module.css';
import { useSource } from './source';

const tokensOf = ({ inputTokens, outputTokens }: ModelUse) => inputTokens + outputTokens;

const COST = { label: 'Cost', format: dollars, of: ({ costUsd }: ModelUse) => costUsd! };
const TOKENS = { label: 'Tokens', format: compact, of: tokensOf };
const CALLS = { label: 'Calls', format: compact, of: ({ calls }: ModelUse) => calls };

/** The best measure of spending that is known for every model. */
function axisFor(uses: readonly ModelUse[]) {
  if (uses.every(({ costUsd }) => costUsd !== null) && uses.some(COST.of)) return COST;
  return uses.every(tokensOf) ? TOKENS : CALLS;
}

export function Costs({ part }: { part: Part }) {
  const { results } = useSource();
  const models = part.ranking.standings.flatMap((standing) => {
    const use = conductOf(standing.player, part, results).modelUse;
    return use ? [{ ...standing, use }] : [];
  });
  if (models.length === 0) return null;
  const axis = axisFor(models.map(({ use }) => use));
  const players = models.map((model) => ({ ...model, spent: axis.of(model.use) }));
  return (
    <Panel title={`${axis.label} against score`} aside="For the players that called a model" flush>
      <div className={styles.padded}>
        <CostPlot players={players} measure={part.measure} axis={axis} />
      </div>
      <DataTable
        label="Use of models"
        rows={models}
        columns={[
          {
            heading: 'Player',
            kind: 'name',
            cell: ({ player }) => <PlayerLink game={part.id} player={player} />,
          },
          { heading: 'Cost', kind: 'number', cell: ({ use }) => dollars(use.costUsd) },
          { heading: 'Calls', kind: 'number', cell: ({ use }) => number(use.calls) },
          {
            heading: 'Tokens in',
            kind: 'number',
            optional: true,
            cell: ({ use }) => number(use.inputTokens),
          },
          {
            heading: 'Tokens out',
            kind: 'number',
            optional: true,
            cell: ({ use }) => number(use.outputTokens),
          },
          {
            heading: 'Unusable replies',
            kind: 'number',
            optional: true,
            cell: ({ use }) => number(use.unusableReplies),
          },
          { heading: 'Mended', kind: 'number', optional: true, cell: ({ use }) => number(use.mendedReplies) },
        ]}
      />
    </Panel>
  );
}
