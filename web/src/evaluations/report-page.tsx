import { Ban } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api } from '../api/client';
import type { Schemas } from '../api/shapes';
import { Meter } from '../design/figures';
import { list, number, words } from '../design/format';
import { Page } from '../design/page';
import { Columns, Panel } from '../design/panel';
import { Empty, Loaded, Problem } from '../design/states';
import { Conduct } from './conduct';
import { useCredentials } from './key-gate';
import { MostDifferent } from './most-different';
import { Split } from './split';
import { Verdict } from './verdict';

const POLL_MS = 1500;

export function ReportPage() {
  const query = api.useQuery(
    'get',
    '/api/evaluations/{id}',
    { params: { path: { id: useParams().id! } }, headers: useCredentials() },
    { refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS },
  );
  const { data } = query;
  return (
    <Page
      game="poker"
      eyebrow={<Link to="/evaluations">All evaluations</Link>}
      title={data ? `${data.candidate} against ${data.baseline}` : 'Evaluation'}
      lead={
        data &&
        (data.field.length > 0
          ? `Each in turn played ${list(data.field)}, on the same cards.`
          : 'Head to head, with every deal played from both seats.')
      }
    >
      <Loaded query={query}>{(evaluation) => <Report evaluation={evaluation} />}</Loaded>
    </Page>
  );
}

function Report({ evaluation }: { evaluation: Schemas['EvaluationView'] }) {
  const { id, status, progress, paused, failure, result, report } = evaluation;
  const played = `${number(progress.dealsPlayed)} of ${number(progress.deals)} deals`;
  if (status === 'running') {
    return (
      <Panel title="Still playing" aside={played}>
        <Meter share={progress.dealsPlayed / progress.deals} />
        <p className="muted">
          The verdict comes once, at the end: stopping at a good moment would make luck look like skill.
        </p>
        {paused && <Problem>Paused. {paused.message}</Problem>}
      </Panel>
    );
  }
  if (!result || !report) {
    return (
      <Empty icon={Ban} title={`${words(status)} after ${played}`}>
        {failure?.message} An evaluation that stops early has no verdict.
      </Empty>
    );
  }
  return (
    <>
      <Verdict evaluation={evaluation} result={result} />
      <Columns>
        <Split
          title="Position where they first parted"
          parts={report.byPosition.map((part) => ({ ...part, name: part.position }))}
        />
        <Split
          title="Street where they first parted"
          parts={report.byStreet.map((part) => ({ ...part, name: words(part.street) }))}
        />
      </Columns>
      <MostDifferent id={id} deals={report.mostDifferent} />
      <Conduct evaluation={evaluation} report={report} />
    </>
  );
}
