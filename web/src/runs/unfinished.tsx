import { Ban } from 'lucide-react';
import type { Schemas } from '../api/shapes';
import { Meter } from '../design/figures';
import { words } from '../design/format';
import { Panel } from '../design/panel';
import { Empty, Problem } from '../design/states';
import { Verbatim } from '../design/verbatim';
import { ModelFigures } from '../observations/conduct-figures';

type Run = Pick<Schemas['EvaluationView'], 'status' | 'paused' | 'failure' | 'modelUse'>;

const POLL_MS = 1500;

export const WHILE_RUNNING = {
  refetchInterval: ({ state }: { state: { data?: Run } }) => state.data?.status === 'running' && POLL_MS,
};

/** An evaluation or a tournament that is still playing, or that stopped early. `played` says `share` in words. */
export function Unfinished({ run, share, played }: { run: Run; share: number; played: string }) {
  const { status, paused, failure, modelUse } = run;
  if (status !== 'running') {
    // A traceback and printed lines follow the first line.
    const [cause, ...details] = failure?.message.split('\n') ?? [];
    return (
      <Panel title="No result">
        <Empty icon={Ban} title={`${words(status)} after ${played}`}>
          A run that stops early has no verdict. {cause}
        </Empty>
        {details.length > 0 && <Verbatim label="Details">{details.join('\n')}</Verbatim>}
        <ModelFigures use={modelUse} />
      </Panel>
    );
  }
  return (
    <Panel title={paused ? 'Paused' : 'Still playing'} aside={played}>
      <Meter share={share} />
      {paused && (
        <Problem>
          {paused.message} It tries again at {new Date(paused.until).toLocaleString()}.
        </Problem>
      )}
      <ModelFigures use={modelUse} />
      <p className="muted">
        The verdict comes once, at the end: stopping at a good moment would make luck look like skill.
      </p>
    </Panel>
  );
}
