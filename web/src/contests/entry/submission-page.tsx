import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useParams } from 'react-router';
import { arena } from '../../api/client';
import type { Schemas } from '../../api/shapes';
import { count, words } from '../../design/format';
import { type Game, Page } from '../../design/page';
import { Panel } from '../../design/panel';
import { Loaded, Problem } from '../../design/states';
import { Verbatim } from '../../design/verbatim';
import { FirstFaults } from '../../observations/first-faults';
import { GAMES, observationName, observationOf } from '../../observations/games';
import { OpenObservation } from '../../observations/open-observation';
import { Download } from '../../runs/download';
import styles from '../form.module.css';
import { useReader } from '../gates';
import { LocalTime } from '../local-time';
import { TrialBadge } from '../status';
import { useContestId } from '../use-contest';

type Submission = Schemas['SubmissionView'];

const POLL_MS = 500;

/** The route of a submission for this reader, and what a request to it needs. */
export function useSubmissionRoute(submissionId: string) {
  const { isOrganiser, headers } = useReader();
  const route = `/api/${isOrganiser ? 'admin/' : ''}contests/{id}/submissions/{submissionId}` as const;
  return { route, headers, params: { path: { id: useContestId(), submissionId } } };
}

export function useSubmission(submissionId: string) {
  const { route, ...request } = useSubmissionRoute(submissionId);
  return useQuery({
    queryKey: [route, submissionId],
    queryFn: async () => (await arena.GET(route, request)).data!,
    refetchInterval: ({ state }) => state.data?.status === 'trying' && POLL_MS,
  });
}

export function SubmissionPage() {
  const submissionId = useParams().submissionId!;
  const { route, ...request } = useSubmissionRoute(submissionId);
  const query = useSubmission(submissionId);
  const { data } = query;
  return (
    <Page
      title={data ? `Submission ${data.number}` : 'Submission'}
      eyebrow={
        <>
          <Link to={useReader().home}>Back</Link>
          {data && <TrialBadge status={data.status} />}
        </>
      }
      actions={
        data && (
          <Download
            name="code.zip"
            get={() => arena.GET(`${route}/code.zip`, { ...request, parseAs: 'blob' })}
          />
        )
      }
    >
      <Loaded query={query}>
        {(submission) => (
          <>
            <Panel title="Receipt">
              <TrialResult submission={submission} />
            </Panel>
            {submission.stages.map((part) => (
              <Stage key={`${part.stage} ${part.game}`} part={part} />
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function TrialResult({
  submission: { number, receivedAt, sha256, status, failure },
}: {
  submission: Submission;
}) {
  const place = [failure?.game, failure?.file, failure?.line && `line ${failure.line}`]
    .filter(Boolean)
    .join(', ');
  return (
    <>
      <p role="status">
        Submission {number} was received <LocalTime at={receivedAt} />, with the SHA-256{' '}
        <code className={styles.hash}>{sha256}</code>.{' '}
        <strong>{status === 'trying' ? 'It is being tried.' : `It ${status} its trial.`}</strong>
      </p>
      {failure && <Problem>{place ? `In ${place}: ${failure.message}` : failure.message}</Problem>}
      {failure?.traceback && <Verbatim label="Traceback">{failure.traceback}</Verbatim>}
    </>
  );
}

function Stage({ part }: { part: Submission['stages'][0] }) {
  const { stage, size, decisions, faults, firstFaults, logs } = part;
  const game = part.game as Game;
  const navigate = useNavigate();
  const lost = Object.values(faults).reduce((sum, amount) => sum + amount, 0);
  const replay = (number: number) => `${stage}/${game}/${number}`;
  // A final has an observation for each opponent, so its replays are in the report.
  const where = (number: number) =>
    stage === 'final' ? (
      observationName(game, number)
    ) : (
      <Link to={replay(number)}>{observationName(game, number)}</Link>
    );
  const lines = logs.map((line) => `${observationName(game, observationOf(game, line))}: ${line.text}`);
  return (
    <Panel
      title={`${words(stage)}: ${GAMES[game].title}`}
      game={game}
      aside={`${count(decisions, 'decision')}, ${count(lost, 'fault')}`}
    >
      <FirstFaults game={game} faults={firstFaults} where={where} />
      {lines.length > 0 ? (
        <Verbatim label="What it printed">{lines.join('\n')}</Verbatim>
      ) : (
        <p className="muted">It printed nothing.</p>
      )}
      {stage !== 'final' && (
        <OpenObservation game={game} size={size} onOpen={(number) => void navigate(replay(number))} />
      )}
    </Panel>
  );
}
