import { Link, useNavigate, useParams } from 'react-router';
import { api, arena } from '../api/client';
import type { Schemas } from '../api/shapes';
import { list, number, words } from '../design/format';
import { Page } from '../design/page';
import { Columns, Panel } from '../design/panel';
import { Loaded } from '../design/states';
import { countObservations, GAMES } from '../observations/games';
import { OpenObservation } from '../observations/open-observation';
import { Download } from '../runs/download';
import { useCredentials } from '../runs/key-gate';
import { Unfinished, WHILE_RUNNING } from '../runs/unfinished';
import { Conduct } from './conduct';
import { LargestDifferences } from './largest-differences';
import { Leaks } from './leaks';
import { MostDifferent } from './most-different';
import { progressOf } from './progress';
import { Split } from './split';
import { Verdict } from './verdict';

function howTheyPlayed({ game, field }: Schemas['EvaluationView']): string {
  const same = `the same ${GAMES[game].observation[1]}`;
  if (field.length > 0) return `Each in turn played ${list(field)}, on ${same}.`;
  return game === 'poker' ? 'Head to head, with every deal played from both seats.' : `Each played ${same}.`;
}

export function ReportPage() {
  const request = { params: { path: { id: useParams().id! } }, headers: useCredentials() };
  const query = api.useQuery('get', '/api/evaluations/{id}', request, WHILE_RUNNING);
  const { data } = query;
  const getTranscript = () => arena.GET('/api/evaluations/{id}/transcripts', { ...request, parseAs: 'blob' });
  return (
    <Page
      game={data?.game}
      eyebrow={<Link to="/evaluations">All evaluations</Link>}
      title={data ? `${data.candidate} against ${data.baseline}` : 'Evaluation'}
      lead={data && howTheyPlayed(data)}
      actions={Boolean(data?.modelUse.calls) && <Download name="transcripts.jsonl" get={getTranscript} />}
    >
      <Loaded query={query}>{(evaluation) => <Report evaluation={evaluation} />}</Loaded>
    </Page>
  );
}

function Report({ evaluation }: { evaluation: Schemas['EvaluationView'] }) {
  const { id, game, result, report } = evaluation;
  const { played, size } = progressOf(evaluation);
  const navigate = useNavigate();
  if (!result || !report) {
    const inWords = `${number(played)} of ${countObservations(game, size)}`;
    return <Unfinished run={evaluation} share={played / size} played={inWords} />;
  }
  const { byPosition, byStreet, mostDifferent, leaks } = report;
  return (
    <>
      <Verdict evaluation={evaluation} result={result} />
      {leaks && <Leaks id={id} leaks={leaks} />}
      {!leaks && byPosition && byStreet && (
        <Columns>
          <Split
            title="Position where they first parted"
            parts={byPosition.map((part) => ({ ...part, name: part.position }))}
          />
          <Split
            title="Street where they first parted"
            parts={byStreet.map((part) => ({ ...part, name: words(part.street) }))}
          />
        </Columns>
      )}
      {mostDifferent ? (
        <MostDifferent id={id} deals={mostDifferent} />
      ) : (
        <LargestDifferences id={id} game={game} />
      )}
      <Conduct evaluation={evaluation} report={report} />
      <Panel title="Replays" aside="With what each player saw, and any prompts and replies">
        <OpenObservation
          game={game}
          size={size}
          onOpen={(chosen) => void navigate(`/evaluations/${id}/observations/${chosen}`)}
        />
      </Panel>
    </>
  );
}
