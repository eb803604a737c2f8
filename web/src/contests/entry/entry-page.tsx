import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, arena } from '../../api/client';
import { Refusal } from '../../api/refusal';
import type { Schemas } from '../../api/shapes';
import { OneFieldForm } from '../../design/one-field-form';
import { Page } from '../../design/page';
import { Columns, Panel } from '../../design/panel';
import { Snippet } from '../../design/snippet';
import { Loaded, Problem } from '../../design/states';
import { Field, Form } from '../form';
import { useReader } from '../gates';
import { LocalTime } from '../local-time';
import { ContestStandings } from '../standings';
import { ContestBadge, FinalProgress } from '../status';
import { gameOf, useContest, useContestId } from '../use-contest';
import { SubmissionList } from './submission-list';
import { TrialResult, useSubmission } from './submission-page';

const POLL_MS = 2000;
/** What fits in a request once it is in base64. */
const MAX_FILE_BYTES = 5.9 * 2 ** 20;

/** The reader's own clock may be fast, and must not hide the form while the arena would still take a submission. */
const CLOCK_ERROR_MS = 3_600_000;

const isPast = (deadline: string, now: number) => now > Date.parse(deadline) + CLOCK_ERROR_MS;

export function EntryPage() {
  const id = useContestId();
  const contest = useContest().data;
  const request = { params: { path: { id } }, headers: useReader().headers };
  const query = api.useQuery('get', '/api/contests/{id}/entry', request, { refetchInterval: POLL_MS });
  const refresh = { onSuccess: () => query.refetch() };
  const rename = api.useMutation('patch', '/api/contests/{id}/entry', refresh);
  const submit = useMutation({
    ...refresh,
    async mutationFn(file: File) {
      const params = { path: { id }, query: { wait: 0 } };
      return (
        await arena.POST('/api/contests/{id}/submissions', { ...request, params, body: await codeIn(file) })
      ).data!;
    },
  });
  return (
    <Page
      game={gameOf(contest)}
      title={query.data?.name ?? 'Your entry'}
      eyebrow={
        <>
          <Link to={`/contests/${id}`}>{contest?.title ?? 'The contest'}</Link>
          {contest && <ContestBadge contest={contest} />}
        </>
      }
      lead={
        query.data && (
          <>
            Your deadline: <LocalTime at={query.data.deadline} />.
          </>
        )
      }
    >
      <Loaded query={query}>
        {(entry) => (
          <>
            {entry.disqualified !== null && <Problem>You are disqualified: {entry.disqualified}</Problem>}
            {contest?.status === 'open' &&
              entry.disqualified === null &&
              !isPast(entry.deadline, query.dataUpdatedAt) && (
                <Columns wide>
                  <Panel title="Submit">
                    <Form
                      submit="Submit"
                      progress={submit}
                      onSubmit={(data) => submit.mutate(data.get('code') as File)}
                    >
                      <Field
                        label="Your code"
                        name="code"
                        type="file"
                        required
                        accept=".py,.js,.mjs,.ts,.zip"
                        hint="A Python or JavaScript file, or a zip."
                      />
                    </Form>
                    {submit.data && <LastResult id={submit.data.id} />}
                    <Snippet label="Or with the arena installed">{`npx --no-install arena submit bot.py --url ${location.origin} --key YOUR_KEY`}</Snippet>
                  </Panel>
                  <Panel title="Public name">
                    <p>
                      Others see you only as <strong className="name">{entry.publicName}</strong>.
                    </p>
                    <OneFieldForm
                      label="Another name"
                      submit="Rename"
                      progress={rename}
                      onSubmit={(publicName, clear) =>
                        rename.mutate({ ...request, body: { publicName } }, { onSuccess: clear })
                      }
                    />
                  </Panel>
                </Columns>
              )}
            <SubmissionList entry={entry} />
            {contest && <FinalProgress contest={contest} />}
            {contest && (
              <ContestStandings
                contest={contest}
                own={entry.publicName}
                reportLink={<Link to={`/contests/${id}/report`}>Report and replays</Link>}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

const LastResult = ({ id }: { id: string }) => (
  <Loaded query={useSubmission(id)}>{(submission) => <TrialResult submission={submission} />}</Loaded>
);

/** The bytes go as they are, so that the arena can say what is wrong with an encoding. */
async function codeIn(file: File): Promise<Schemas['CodeRequest']> {
  if (file.size > MAX_FILE_BYTES)
    throw new Refusal(413, 'The file is larger than 5.9 MB. Leave out what your code does not need.');
  const base64 = btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
  return /\.zip$/i.test(file.name) ? { zip: base64 } : { files: { [file.name]: { base64 } } };
}
