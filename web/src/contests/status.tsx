import type { Schemas } from '../api/shapes';
import { Badge } from '../design/badge';
import { Meter } from '../design/figures';
import { list, number } from '../design/format';
import { Panel } from '../design/panel';
import { Problem } from '../design/states';
import { countObservations } from '../observations/games';

export function ContestBadge({ contest: { status, publishedAt } }: { contest: Schemas['ContestSummary'] }) {
  if (status === 'open') return <Badge tone="good">Open</Badge>;
  if (status === 'judging') return <Badge tone="live">Judging</Badge>;
  return <Badge tone="accent">{publishedAt ? 'Published' : 'Finished'}</Badge>;
}

const TRIALS = {
  trying: ['live', 'On trial'],
  passed: ['good', 'Passed'],
  failed: ['bad', 'Failed'],
} as const;

export function TrialBadge({ status }: Pick<Schemas['Receipt'], 'status'>) {
  const [tone, text] = TRIALS[status];
  return <Badge tone={tone}>{text}</Badge>;
}

export const describeFinal = ({ format, games }: Schemas['FinalView']) =>
  `${list(games.map(({ game, size }) => countObservations(game, size)))} ${format === 'field' ? 'against built-in opponents' : 'for each pair'}`;

/** From the last deadline until there are standings that this reader may see. */
export function FinalProgress({
  contest: { status, final, finalStandings },
}: {
  contest: Schemas['ContestView'];
}) {
  if (status === 'open' || finalStandings) return null;
  return (
    <Panel title="The final" aside={final && describeFinal(final)}>
      {final ? (
        <>
          <Meter share={final.progress.size && final.progress.played / final.progress.size} />
          <p role="status">
            {status === 'finished'
              ? 'It has been played. The organiser has yet to publish the results.'
              : `${number(final.progress.played)} of ${number(final.progress.size)} played.`}
          </p>
          {final.failure && <Problem>{final.failure.message}</Problem>}
        </>
      ) : (
        <p role="status">It starts when the last trials have ended.</p>
      )}
    </Panel>
  );
}
